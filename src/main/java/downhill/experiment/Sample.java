package downhill.experiment;

import downhill.optimizer.Score;
import downhill.optimizer.Split;
import downhill.optimizer.Vectors;
import downhill.surface.Position;

/**
 * What is recorded of a runner at one step.
 *
 * @param gradientNorm of the gradient that the optimizer saw, with its batch and noise
 * @param stride how far the update that led here moved; NaN where that is not known
 * @param position the first two parameters, which on a surface are all of them
 */
public record Sample(
        int step, Score train, Score validation, double gradientNorm, double stride, double rate, Position position) {
    public static Sample of(Run run) {
        return new Sample(
                run.step(),
                run.score(Split.TRAIN),
                run.score(Split.VALIDATION),
                Vectors.norm(run.descent().gradient),
                run.lastStride(),
                run.rate(),
                Position.of(run.descent().theta));
    }
}
