package downhill.data;

/** Whether the target is one of some classes, or a number. */
public enum Task {
    CLASSIFICATION,
    REGRESSION
}
