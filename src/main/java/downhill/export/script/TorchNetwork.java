package downhill.export.script;

import downhill.data.DataSource;
import downhill.data.Dataset;
import downhill.data.Examples;
import downhill.experiment.Experiment;
import downhill.experiment.Stint;
import downhill.network.Activation;
import downhill.network.Feature;
import downhill.network.Loss;
import downhill.network.Mlp;
import downhill.network.Regularisation;
import downhill.network.Training;
import downhill.optimizer.Split;
import downhill.setting.Choice;
import downhill.setting.Setting;
import downhill.setting.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A network and its data in PyTorch. */
final class TorchNetwork implements TorchProblem {
    private final Training training;
    private final int seed;
    private final Dataset data;
    private final Template template;
    private final List<List<Double>> starts = new ArrayList<>();

    TorchNetwork(Training training, Experiment experiment, Template template) {
        this.training = training;
        this.template = template;
        seed = experiment.seed();
        data = training.data().dataset(seed);
        template.need("network");
        boolean plain = experiment.racing().stream()
                .flatMap(runner -> Stint.of(runner).stream())
                .allMatch(stint ->
                        training.of(stint.settings()).mlp(seed).features().isPlain());
        if (!plain) template.need("features");
    }

    @Override
    public String variable() {
        return "model";
    }

    @Override
    public String parameters() {
        return "model.parameters()";
    }

    @Override
    public int rows() {
        return data.train().rows();
    }

    @Override
    public boolean shuffles() {
        return training.data().settings().get(DataSource.SHUFFLE);
    }

    @Override
    public String create(Settings runner) {
        List<Double> start =
                Arrays.stream(training.objective(seed, runner).start()).boxed().toList();
        if (!starts.contains(start)) starts.add(start);
        return "Network(" + training.of(runner).mlp(seed).widths() + ", " + startName(starts.indexOf(start)) + ", "
                + String.join(", ", attributes(runner).values()) + ")";
    }

    private static String startName(int index) {
        return index == 0 ? "START" : "START_" + (index + 1);
    }

    /** What a fork may change about a network, in the order of the constructor. */
    private Map<String, String> attributes(Settings runner) {
        Training own = training.of(runner);
        Mlp mlp = own.mlp(seed);
        Map<String, String> attributes = new LinkedHashMap<>();
        attributes.put("activation", "nn." + module(mlp.activation()) + "()");
        attributes.put(
                "criterion",
                template.need(
                        own.loss(seed) == Loss.CROSS_ENTROPY
                                ? "cross_entropy"
                                : mlp.numberedClasses() > 0
                                        ? "class_number_error"
                                        : mlp.outputs() > 1 ? "softmax_squared_error" : "squared_error"));
        if (template.needs("features")) {
            attributes.put(
                    "features",
                    mlp.features().families().stream()
                            .map(this::function)
                            .toList()
                            .toString());
        }
        return attributes;
    }

    private static String module(Activation activation) {
        return switch (activation) {
            case LINEAR -> "Identity";
            case SIGMOID -> "Sigmoid";
            case HARD_SIGMOID -> "Hardsigmoid";
            case TANH -> "Tanh";
            case RELU -> "ReLU";
            case LEAKY_RELU -> "LeakyReLU";
            case GELU -> "GELU";
            case SOFTPLUS -> "Softplus";
        };
    }

    private String function(Feature family) {
        return switch (family) {
            case INPUTS -> "lambda x: x";
            case SQUARES -> "torch.square";
            case PRODUCTS -> template.need("products");
            case SINES -> "lambda x: torch.sin(math.pi * x)";
        };
    }

    @Override
    public List<String> prepare(Settings before, Settings now) {
        List<String> lines = new ArrayList<>();
        Map<String, String> old = attributes(before);
        attributes(now).forEach((name, code) -> {
            if (!code.equals(old.get(name))) lines.add("model." + name + " = " + code);
        });
        Settings network = training.of(now).network();
        if (stopsEarly(now)) {
            lines.add("stopping = EarlyStopping(model, every=" + network.get(Regularisation.CHECK_EVERY) + ", patience="
                    + network.get(Regularisation.PATIENCE) + ")");
        }
        return lines;
    }

    private boolean stopsEarly(Settings runner) {
        return training.of(runner).network().get(Regularisation.PATIENCE) > 0;
    }

    @Override
    public List<String> options(Settings runner) {
        Settings network = training.of(runner).network();
        List<String> options = new ArrayList<>();
        for (Setting<Double> remedy :
                List.of(Regularisation.L1, Regularisation.L2, Regularisation.DROPOUT, Regularisation.JITTER)) {
            if (network.get(remedy) > 0)
                options.add(template.need(remedy.key()) + "=" + Python.number(network.get(remedy)));
        }
        if (network.get(Regularisation.MIRROR)) options.add("mirror=True");
        // One function does both kinds of augmentation.
        if (network.get(Regularisation.MIRROR) || template.needs("jitter"))
            List.of("mirror", "jitter").forEach(template::need);
        if (stopsEarly(runner)) options.add(template.need("stopping") + "=stopping");
        return options;
    }

    @Override
    public List<String> finish(Settings runner, int step) {
        return stopsEarly(runner) ? List.of("stopping.check(" + step + ")") : List.of();
    }

    @Override
    public String render() {
        List<String> tables = new ArrayList<>(List.of(
                "# Each row holds the inputs, as the network gets them, and then the class or the scaled target."));
        for (Split split : Split.values()) {
            Examples examples = data.examples(split);
            if (examples.rows() == 0) continue;
            template.need(Choice.keyOf(split));
            int width = examples.width();
            tables.add(Python.table(
                    split.name(),
                    IntStream.range(0, examples.rows())
                            .mapToObj(row -> DoubleStream.concat(
                                    Arrays.stream(examples.inputs(), row * width, (row + 1) * width),
                                    DoubleStream.of(examples.targets()[row])))));
        }
        tables.add("\n# The first parameters: for each layer its weights, row by row, and then its biases.");
        for (int i = 0; i < starts.size(); i++) {
            tables.add(
                    Python.table(startName(i), Stream.of(starts.get(i).stream().mapToDouble(Double::doubleValue))));
        }
        template.fill("data", String.join("\n", tables));
        template.fill(
                "zeros",
                Python.list(data.inputs().stream()
                        .mapToDouble(input -> input.scaled(0))
                        .toArray()));
        return template.render("network.py");
    }
}
