package downhill.surface;

import downhill.autograd.Tensor;
import downhill.formula.Formula;

/** A landscape given by a formula in x and y. */
record FormulaLandscape(Formula formula) implements Landscape {
    @Override
    public Tensor loss(Tensor x, Tensor y) {
        return formula.graph(name -> name.equals("x") ? x : y).broadcastTo(1, x.columns());
    }

    @Override
    public long cost() {
        return formula.cost();
    }
}
