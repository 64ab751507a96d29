package downhill.optimizer;

import downhill.setting.Settings;

/** An immutable description of something to minimise. Equal problems give equal objectives. */
public interface Problem {
    /** A new objective, as the runner with these settings meets it. */
    Objective objective(int seed, Settings runner);

    /** A learning rate at which this optimizer is seen to make progress. */
    double suitableRate(Optimizer optimizer);

    /** The batch size of a runner that names none. */
    int usualBatch();

    /** Whether it is a surface, whose whole Hessian is cheap. */
    default boolean hasTwoParameters() {
        return false;
    }
}
