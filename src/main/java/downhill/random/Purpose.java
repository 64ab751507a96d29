package downhill.random;

/** What random numbers are drawn for. Each purpose has its own streams, so that none disturbs another. */
public enum Purpose {
    // Saved experiments replay only while these keep their order: add new ones at the end.
    DATA,
    SPLIT,
    WEIGHTS,
    BATCHES,
    DROPOUT,
    NOISE,
    AUGMENTATION,
    DIRECTIONS,
    SWARM
}
