package downhill.optimizer;

/**
 * Checks the validation loss every so many steps. Once it has not improved for {@code patience} steps, the runner
 * returns to its best parameters and stays there.
 */
public record EarlyStopping(int every, int patience) {
    public static final EarlyStopping NEVER = new EarlyStopping(1, 0);

    /**
     * The check with the lowest validation loss so far.
     *
     * @param returnedAt the step at which the runner went back to it, or −1 while it goes on
     */
    @SuppressWarnings("ArrayRecordComponent") // Never changed, and too long to compare by value.
    public record Best(int step, double loss, double[] theta, int returnedAt) {}

    /** Looks at a descent that has just arrived at a step, and may put it back. */
    public void watch(Descent descent, Objective objective) {
        if (patience == 0 || descent.step % every != 0 || descent.hasStopped()) return;
        double loss = objective.score(Split.VALIDATION, descent.theta).loss();
        Best best = descent.best;
        if (best == null || loss < best.loss) {
            descent.best = new Best(descent.step, loss, descent.theta.clone(), -1);
        } else if (descent.step - best.step >= patience) {
            System.arraycopy(best.theta, 0, descent.theta, 0, best.theta.length);
            descent.best = new Best(best.step, best.loss, best.theta, descent.step);
        }
    }
}
