package downhill.network;

/** A family of values that a network may be given in place of, or beside, its inputs. */
public enum Feature {
    INPUTS,
    SQUARES,
    /** The product of each pair of inputs. */
    PRODUCTS,
    /** sin πx, which makes about two waves across a standardised input. */
    SINES;

    long count(int inputs) {
        return this == PRODUCTS ? (long) inputs * (inputs - 1) / 2 : inputs;
    }
}
