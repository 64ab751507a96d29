package downhill.network;

/** How a network says which class it means. */
public enum Encoding {
    /** One output for each class. */
    ONE_HOT,
    /** A single output, fitted to the class's number from 1 and rounded to the nearest. */
    NUMBER
}
