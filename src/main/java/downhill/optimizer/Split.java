package downhill.optimizer;

/** The rows that are learnt from, those that guide choices, and those kept for the final score. */
public enum Split {
    TRAIN,
    VALIDATION,
    TEST
}
