package downhill.lesson;

import downhill.backprop.Backprop;
import downhill.data.DataSource;
import downhill.document.BackpropDocument;
import downhill.document.Document;
import downhill.document.RaceDocument;
import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.network.Training;
import downhill.optimizer.Problem;
import downhill.setting.Choice;
import downhill.setting.Group;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.surface.Surface;
import downhill.text.InputException;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One setting of a document, found by a path such as {@code surface.noise}, {@code runners[1].schedule.warmup}, or
 * {@code runners.batch} for every runner at once.
 *
 * @param read finds the settings among which it stands
 * @param write applies a change to those settings
 */
public record Knob(
        Setting<?> setting,
        Function<Document, Settings> read,
        BiFunction<Document, UnaryOperator<Settings>, Document> write) {
    private static final String INPUT = "backprop.inputs.";
    private static final Pattern RUNNERS = Pattern.compile("runners(?:\\[(\\d{1,3})])?");

    /** A whole group, as a knob with no name of its own. */
    private static Knob group(
            Group group,
            Function<RaceDocument, Settings> read,
            BiFunction<RaceDocument, UnaryOperator<Settings>, RaceDocument> write) {
        return new Knob(
                new Setting<>("", group, Settings.NONE),
                document -> read.apply((RaceDocument) document),
                (document, change) -> write.apply((RaceDocument) document, change));
    }

    static Knob at(String path, Document document) {
        if (path.startsWith(INPUT) && document instanceof BackpropDocument graph) {
            return input(path.substring(INPUT.length()), graph.state());
        }
        List<String> keys = List.of(path.split("\\.", -1));
        Knob section = section(keys.getFirst(), document);
        int first = section == null ? 0 : 1;
        Knob knob = section == null ? top() : section;
        for (int i = first; i < keys.size(); i++) {
            if (!(knob.setting.kind() instanceof Group group)) throw new InputException("lesson.noSuchSetting", path);
            Setting<?> member = group.member(keys.get(i));
            knob = i == first ? new Knob(member, knob.read, knob.write) : knob.into(member);
        }
        if (knob.setting.kind() instanceof Group) throw new InputException("lesson.noSuchSetting", path);
        return knob;
    }

    /** From a setting that is a group to one of its members. */
    @SuppressWarnings("unchecked") // Its kind is a Group.
    private Knob into(Setting<?> member) {
        Setting<Settings> inner = (Setting<Settings>) setting;
        return new Knob(
                member,
                document -> read.apply(document).get(inner),
                (document, change) ->
                        write.apply(document, outer -> outer.with(inner, change.apply(outer.get(inner)))));
    }

    private static Knob top() {
        Function<RaceDocument, Settings> read = race -> Settings.NONE
                .with(Experiment.SEED, race.experiment().seed())
                .with(Experiment.STEPS, race.experiment().steps());
        return group(Group.of(Experiment.SEED, Experiment.STEPS), read, (race, change) -> {
            Settings changed = change.apply(read.apply(race));
            return race.with(
                    race.experiment().withSeed(changed.get(Experiment.SEED)).withSteps(changed.get(Experiment.STEPS)));
        });
    }

    private static @Nullable Knob section(String key, Document document) {
        if (!(document instanceof RaceDocument shown)) {
            if (!key.equals("backprop")) throw new InputException("lesson.noSuchSetting", key);
            return backprop();
        }
        Experiment experiment = shown.experiment();
        Matcher runners = RUNNERS.matcher(key);
        if (runners.matches()) return runners(experiment, runners.group(1));
        if (key.equals("view")) {
            return group(
                    RaceDocument.viewGroup(experiment.problem()),
                    RaceDocument::view,
                    (race, change) -> new RaceDocument(race.experiment(), change.apply(race.view()), race.playhead()));
        }
        if (experiment.problem() instanceof Surface) {
            return key.equals("surface")
                    ? problem(Surface.class, Surface.GROUP, Surface::settings, (_, changed) -> new Surface(changed))
                    : null;
        }
        return switch (key) {
            case "network" -> problem(Training.class, Training.GROUP, Training::network, Training::with);
            case "data" ->
                problem(
                        Training.class,
                        DataSource.GROUP,
                        training -> training.data().complete(),
                        (old, changed) -> new Training(old.data().with(changed), old.network()));
            default -> null;
        };
    }

    private static Knob backprop() {
        return new Knob(
                new Setting<>("", Backprop.GROUP, Settings.NONE),
                document -> ((BackpropDocument) document).state().spelledOut(),
                (document, change) -> new BackpropDocument(
                        change.apply(((BackpropDocument) document).state().spelledOut())));
    }

    private static Knob input(String name, Backprop state) {
        Setting<Double> input =
                new Setting<>(new Choice<>(state.inputNames(), each -> each).read(name), Backprop.INPUT, 0.0);
        Function<Document, Backprop> of = document -> ((BackpropDocument) document).state();
        Function<Document, Settings> read =
                document -> Settings.NONE.with(input, of.apply(document).input(input.key()));
        return new Knob(
                input,
                read,
                (document, change) -> new BackpropDocument(of.apply(document)
                        .withInput(
                                input.key(), change.apply(read.apply(document)).get(input))
                        .settings()));
    }

    private static <P extends Problem> Knob problem(
            Class<P> type, Group group, Function<P, Settings> read, BiFunction<P, Settings, P> write) {
        return group(group, race -> read.apply(type.cast(race.experiment().problem())), (race, change) -> {
            P problem = type.cast(race.experiment().problem());
            return race.with(race.experiment().withProblem(write.apply(problem, change.apply(read.apply(problem)))));
        });
    }

    private static Knob runners(Experiment experiment, @Nullable String index) {
        int shown = index == null ? 0 : Integer.parseInt(index);
        if (shown >= experiment.runners().size()) throw new InputException("lesson.noSuchRunner", shown);
        Runner model = experiment.runners().get(shown);
        return group(
                Runner.group(model.optimizer()),
                race -> race.experiment().runner(model.lane()).orElse(model).settings(),
                (race, change) -> race.with(race.experiment()
                        .withEachRunner(runner -> index == null || runner.lane() == model.lane()
                                ? runner.with(change.apply(runner.settings()))
                                : runner)));
    }

    public Object value(Document document) {
        return read.apply(document).get(setting);
    }

    /** The document with this setting changed to a value of its kind. */
    public Document turned(Document document, Object value) {
        return write.apply(document, settings -> new Settings(Map.of(setting.key(), value)).over(settings));
    }
}
