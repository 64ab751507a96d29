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
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The problem of fitting a network to data. */
public record Training(DataSource data, Settings network) implements Problem {
    public static final int MOST_LAYERS = 32;
    public static final int WIDEST = 4096;
    private static final int MOST_PARAMETERS = 2_000_000;

    public static final Setting<List<Integer>> HIDDEN =
            new Setting<>("network.hidden", new ListOf<>(new Whole(1, WIDEST), 0, MOST_LAYERS), List.of(16, 16));
    public static final Setting<Activation> ACTIVATION =
            new Setting<>("network.activation", Choice.of(Activation.values()), Activation.RELU);
    public static final Setting<List<Feature>> FEATURES = new Setting<>(
            "network.features",
            new ListOf<>(Choice.of(Feature.values()), 1, Feature.values().length),
            List.of(Feature.INPUTS));
    public static final Setting<Initialisation> INITIALISATION =
            new Setting<>("network.init", Choice.of(Initialisation.values()), Initialisation.DEFAULT);
    public static final Setting<Encoding> ENCODING =
            new Setting<>("network.encoding", Choice.of(Encoding.values()), Encoding.ONE_HOT);
    public static final Setting<Loss> LOSS =
            new Setting<>("network.loss", Choice.of(Loss.values()), Loss.CROSS_ENTROPY);
    public static final Setting<List<Double>> PARAMETERS =
            new Setting<>("network.parameters", new ListOf<>(Real.ANY, 1, MOST_PARAMETERS), List.of());

    public static final Group GROUP = Group.of(HIDDEN, ACTIVATION, FEATURES, INITIALISATION, ENCODING, LOSS)
            .and(Regularisation.ALL)
            .and(List.of(PARAMETERS));

    /** What one runner sets differently from the rest. */
    public static final Setting<Settings> OVERRIDES = new Setting<>("runner.network", GROUP, Settings.NONE);

    public Training with(Settings changed) {
        return new Training(data, changed);
    }

    /** The problem as the runner with these settings meets it: with its overrides. */
    public Training of(Settings runner) {
        Settings own = runner.get(OVERRIDES);
        boolean startsElsewhere = own.has(INITIALISATION)
                || Stream.of(HIDDEN, FEATURES, ENCODING)
                        .anyMatch(shape -> own.has(shape) && !own.get(shape).equals(network.get(shape)));
        return with(own.over(startsElsewhere ? network.without(PARAMETERS) : network));
    }

    /** What a runner's network, with these parameters, says of any inputs. */
    public Predictor predictor(int seed, Settings runner, double[] theta) {
        return new Predictor(of(runner).mlp(seed), theta);
    }

    /** The network between this data's inputs and outputs. A runner may have its own: ask {@link #of} first. */
    public Mlp mlp(int seed) {
        Dataset dataset = data.dataset(seed);
        Features features = new Features(dataset.inputs().size(), network.get(FEATURES));
        if (features.count() == 0) throw new InputException("network.noFeatures").under(FEATURES.id());
        if (features.count() > Math.max(WIDEST, features.inputs())) {
            throw new InputException("network.tooManyFeatures", Numbers.count(features.count()), Numbers.count(WIDEST))
                    .under(FEATURES.id());
        }
        int numbered =
                network.get(ENCODING) == Encoding.NUMBER ? dataset.classes().size() : 0;
        List<Integer> widths = new ArrayList<>(network.get(HIDDEN));
        widths.add(0, (int) features.count());
        widths.add(numbered > 0 ? 1 : dataset.outputs());
        Mlp mlp = new Mlp(features, List.copyOf(widths), network.get(ACTIVATION), numbered);
        if (mlp.size() > MOST_PARAMETERS) {
            throw new InputException("network.tooLarge", Numbers.count(mlp.size()), Numbers.count(MOST_PARAMETERS))
                    .under(HIDDEN.id());
        }
        return mlp;
    }

    @Override
    public Objective objective(int seed, Settings runner) {
        Dataset dataset = data.dataset(seed);
        Training own = of(runner);
        if (own.network.get(Regularisation.PATIENCE) > 0 && dataset.validation().rows() == 0) {
            throw new InputException("network.needsValidation").under(Regularisation.PATIENCE.id());
        }
        Batches batches = new Batches(
                seed,
                dataset.train().rows(),
                runner.get(Batches.SIZE),
                data.settings().get(DataSource.SHUFFLE));
        return new NetworkObjective(own, seed, batches);
    }

    /** The loss that is chosen, or else the one that suits the outputs. */
    public Loss loss(int seed) {
        boolean classes = data.dataset(seed).task() == Task.CLASSIFICATION;
        if (classes && network.get(ENCODING) == Encoding.ONE_HOT) return network.get(LOSS);
        if (network.has(LOSS) && network.get(LOSS) != Loss.MSE) {
            throw new InputException(classes ? "network.needsOneHot" : "network.needsClasses").under(LOSS.id());
        }
        return Loss.MSE;
    }

    /** The training loss of the best guess that ignores the inputs: the mean target, or each class's share of the rows. */
    public double baseline(int seed) {
        double[] targets = data.dataset(seed).train().targets();
        int outputs = mlp(seed).outputs();
        if (outputs == 1) {
            double mean = Arrays.stream(targets).reduce(0, Double::sum) / targets.length;
            return Arrays.stream(targets).map(y -> (y - mean) * (y - mean)).reduce(0, Double::sum) / targets.length;
        }
        double[] shares = new double[outputs];
        for (double target : targets) shares[(int) target] += 1.0 / targets.length;
        boolean squared = loss(seed) == Loss.MSE;
        return Arrays.stream(shares)
                .filter(p -> p > 0)
                .map(p -> squared ? p * (1 - p) / outputs : -p * StrictMath.log(p))
                .reduce(0, Double::sum);
    }

    double[] start(int seed) {
        Mlp mlp = mlp(seed);
        if (!network.has(PARAMETERS)) return network.get(INITIALISATION).start(mlp, seed);
        List<Double> given = network.get(PARAMETERS);
        if (given.size() != mlp.size()) {
            throw new InputException("network.parameterCount", mlp.size(), given.size()).under(PARAMETERS.id());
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
