package downhill.network;

import downhill.data.Batches;
import downhill.data.DataSource;
import downhill.data.Dataset;
import downhill.data.Task;
import downhill.optimizer.Objective;
import downhill.optimizer.Optimizer;
import downhill.optimizer.Problem;
import downhill.setting.Choice;
import downhill.setting.Group;
import downhill.setting.ListOf;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Whole;
import downhill.text.InputException;
import downhill.text.Numbers;
import java.util.ArrayList;
import java.util.List;

/** The problem of fitting a network to data. */
public record Training(DataSource data, Settings network) implements Problem {
    public static final int MOST_LAYERS = 32;
    public static final int WIDEST = 4096;
    private static final int MOST_PARAMETERS = 2_000_000;

    public static final Setting<List<Integer>> HIDDEN =
            new Setting<>("network.hidden", new ListOf<>(new Whole(1, WIDEST), 0, MOST_LAYERS), List.of(16, 16));
    public static final Setting<Activation> ACTIVATION =
            new Setting<>("network.activation", Choice.of(Activation.values()), Activation.RELU);
    public static final Setting<Loss> LOSS =
            new Setting<>("network.loss", Choice.of(Loss.values()), Loss.CROSS_ENTROPY);
    public static final Setting<List<Double>> PARAMETERS =
            new Setting<>("network.parameters", new ListOf<>(Real.ANY, 1, MOST_PARAMETERS), List.of());

    public static final Group GROUP = Group.of(HIDDEN, ACTIVATION, LOSS, PARAMETERS);

    public Training with(Settings changed) {
        return new Training(data, changed);
    }

    /** The network between this data's inputs and outputs. */
    public Mlp mlp(int seed) {
        Dataset dataset = data.dataset(seed);
        List<Integer> widths = new ArrayList<>(network.get(HIDDEN));
        widths.add(0, dataset.inputs().size());
        widths.add(dataset.outputs());
        Mlp mlp = new Mlp(List.copyOf(widths), network.get(ACTIVATION));
        if (mlp.size() > MOST_PARAMETERS) {
            throw new InputException("network.tooLarge", Numbers.count(mlp.size()), Numbers.count(MOST_PARAMETERS))
                    .under("network.hidden");
        }
        return mlp;
    }

    @Override
    public Objective objective(int seed, Settings runner) {
        Dataset dataset = data.dataset(seed);
        Mlp mlp = mlp(seed);
        Batches batches = new Batches(
                seed,
                dataset.train().rows(),
                runner.get(Batches.SIZE),
                data.settings().get(DataSource.SHUFFLE));
        return new NetworkObjective(mlp, loss(dataset.task()), dataset, start(mlp, seed), batches);
    }

    private Loss loss(Task task) {
        if (task == Task.CLASSIFICATION) return network.get(LOSS);
        if (network.has(LOSS) && network.get(LOSS) != Loss.MSE) {
            throw new InputException("network.needsClasses").under("network.loss");
        }
        return Loss.MSE;
    }

    private double[] start(Mlp mlp, int seed) {
        if (!network.has(PARAMETERS)) return mlp.randomStart(seed);
        List<Double> given = network.get(PARAMETERS);
        if (given.size() != mlp.size()) {
            throw new InputException("network.parameterCount", mlp.size(), given.size()).under("network.parameters");
        }
        return given.stream().mapToDouble(Double::doubleValue).toArray();
    }

    @Override
    public double suitableRate(Optimizer optimizer) {
        return Numbers.rounded(optimizer.suitableRate(0.1, 0.01), 2);
    }

    @Override
    public int usualBatch() {
        return 32;
    }
}
