package downhill.export.script;

import downhill.experiment.Stint;
import downhill.optimizer.Hyperparameters;
import downhill.optimizer.Lion;
import downhill.optimizer.Momentum;
import downhill.optimizer.Nesterov;
import downhill.optimizer.Newton;
import downhill.optimizer.Optimizer;
import downhill.optimizer.Schedule;
import downhill.setting.Choice;
import downhill.setting.Setting;
import downhill.setting.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A runner's optimizer and schedule as PyTorch code: from {@code torch.optim} wherever that has the rule. */
final class TorchOptimizer {
    private final Optimizer optimizer;
    private final boolean writtenOut;

    TorchOptimizer(Optimizer optimizer, List<Stint> stints) {
        this.optimizer = optimizer;
        boolean lecture = optimizer.hyperparameters().contains(Hyperparameters.VARIANT)
                && stints.stream()
                        .anyMatch(stint ->
                                stint.settings().get(Hyperparameters.VARIANT) == Hyperparameters.Variant.LECTURE);
        // At a momentum of 0, torch's SGD keeps no m for a later fork, and refuses Nesterov's form.
        boolean idle = optimizer.hyperparameters().contains(Momentum.MOMENTUM)
                && stints.stream().anyMatch(stint -> stint.settings().get(Momentum.MOMENTUM) == 0);
        writtenOut = lecture || idle || optimizer instanceof Lion || optimizer instanceof Newton;
    }

    String type(Template template) {
        String name = switch (optimizer.key()) {
            case "sgd" -> "SGD";
            case "momentum", "nesterov" -> writtenOut ? "Momentum" : "SGD";
            case "adagrad" -> "Adagrad";
            case "rmsprop" -> "RMSprop";
            case "adadelta" -> "Adadelta";
            default -> optimizer.getClass().getSimpleName();
        };
        if (!writtenOut) return "torch.optim." + name;
        template.need("rule");
        return template.need(name);
    }

    String arguments(Settings settings) {
        List<String> arguments =
                new ArrayList<>(List.of("lr=" + Python.number(settings.get(Hyperparameters.LEARNING_RATE))));
        String beta1 = "";
        for (Setting<?> setting : optimizer.hyperparameters()) {
            if (settings.get(setting) instanceof Double value) {
                String number = Python.number(value);
                switch (setting.key()) {
                    case "beta1" -> beta1 = number;
                    case "beta2" -> arguments.add("betas=(" + beta1 + ", " + number + ")");
                    case "weightDecay" -> arguments.add("weight_decay=" + number);
                    default -> arguments.add(setting.key() + "=" + number);
                }
            } else if (writtenOut) {
                arguments.add("variant=" + Python.string(Choice.keyOf(settings.get(Hyperparameters.VARIANT))));
            }
        }
        if (optimizer instanceof Nesterov) arguments.add(writtenOut ? "variant=\"nesterov\"" : "nesterov=True");
        return String.join(", ", arguments);
    }

    /** The learning rate as a function of the step, unless it is constant. */
    static Optional<String> schedule(Settings settings) {
        Schedule schedule = Schedule.of(settings.get(Schedule.SETTING));
        int warmup = schedule.warmup();
        if (warmup == 0 && schedule.decay() == Schedule.Decay.NONE) return Optional.empty();
        String t = warmup == 0 ? "t" : "(t - " + warmup + ")";
        String share = "min(" + t + ", " + schedule.length() + ") / " + schedule.length();
        String decay = switch (schedule.decay()) {
            case NONE -> "1";
            case STEP -> Python.number(schedule.gamma()) + " ** (" + t + " // " + schedule.every() + ")";
            case EXPONENTIAL -> Python.number(schedule.gamma()) + " ** " + t;
            case COSINE -> "(1 + math.cos(math.pi * " + share + ")) / 2";
            case LINEAR -> "1 - " + share;
            case INVERSE_SQRT -> "1 / math.sqrt(1 + " + t + ")";
        };
        String factor = warmup == 0 ? decay : "(t + 1) / " + warmup + " if t < " + warmup + " else " + decay;
        return Optional.of(
                "lambda t: " + Python.number(settings.get(Hyperparameters.LEARNING_RATE)) + " * (" + factor + ")");
    }
}
