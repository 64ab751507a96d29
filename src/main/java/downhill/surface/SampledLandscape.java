package downhill.surface;

import downhill.autograd.Tensor;
import downhill.formula.Formula;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The mean over samples (u, v) of a formula in x, y, u and v. */
record SampledLandscape(Formula formula, List<Position> samples) implements Landscape {
    @Override
    public Tensor loss(Tensor x, Tensor y) {
        Tensor u = Tensor.zeros(samples.size(), x.columns());
        Tensor v = Tensor.zeros(samples.size(), x.columns());
        for (int i = 0; i < u.values().length; i++) {
            u.values()[i] = samples.get(i / x.columns()).x();
            v.values()[i] = samples.get(i / x.columns()).y();
        }
        return mean(formula, x, y, u, v);
    }

    /** Each column of u and v holds the samples of one point. */
    static Tensor mean(Formula formula, Tensor x, Tensor y, Tensor u, Tensor v) {
        Map<String, Tensor> variables = Map.of("x", x, "y", y, "u", u, "v", v);
        return formula.graph(name -> Objects.requireNonNull(variables.get(name)))
                .broadcastTo(u.rows(), u.columns())
                .columnSums()
                .over(Tensor.constant(u.rows()));
    }

    @Override
    public int pointsAtOnce() {
        return Math.max(16, 512 / samples.size() & -16);
    }

    @Override
    public long cost() {
        return formula.cost() * samples.size();
    }
}
