package downhill.optimizer;

import downhill.setting.Choice;
import java.util.List;

/** The optimizers that there are. */
public final class Optimizers {
    /** The five that race unless a user chooses others. */
    public static final List<Optimizer> FIVE =
            List.of(new Sgd(), new Momentum(), new AdaGrad(), new RmsProp(), new Adam());

    public static final Choice<Optimizer> ALL = new Choice<>(FIVE, Optimizer::key);

    private Optimizers() {}
}
