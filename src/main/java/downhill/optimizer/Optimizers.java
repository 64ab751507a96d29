package downhill.optimizer;

import downhill.setting.Choice;
import java.util.List;
import java.util.stream.Stream;

/** The optimizers that there are. */
public final class Optimizers {
    /** The five that race unless a user chooses others. */
    public static final List<Optimizer> FIVE =
            List.of(new Sgd(), new Momentum(), new AdaGrad(), new RmsProp(), new Adam());

    public static final List<Optimizer> MORE =
            List.of(new Nesterov(), new AdamW(), new AdaDelta(), new NAdam(), new RAdam(), new Lion(), new Newton());

    public static final Choice<Optimizer> ALL =
            new Choice<>(Stream.concat(FIVE.stream(), MORE.stream()).toList(), Optimizer::key);

    private Optimizers() {}
}
