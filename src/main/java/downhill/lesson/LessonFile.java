package downhill.lesson;

import downhill.document.Document;
import downhill.document.DocumentFile;
import downhill.document.RaceDocument;
import downhill.experiment.ExperimentFile;
import downhill.figure.Typeset;
import downhill.setting.Choice;
import downhill.setting.Group;
import downhill.setting.Json;
import downhill.setting.Kind;
import downhill.setting.ListOf;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Translated;
import downhill.setting.Whole;
import downhill.setting.Words;
import downhill.text.InputException;
import downhill.text.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code .lesson} file, read in the current language. */
public final class LessonFile {
    public static final String EXTENSION = ".lesson";

    private static final Kind<Map<?, ?>> OBJECT = json -> {
        if (json instanceof Map<?, ?> object) return object;
        throw Kind.expected(json, "input.object");
    };

    private static final Setting<String> TEXT = new Setting<>("lesson.text", new Translated(400), "");
    private static final Setting<String> OUTCOME = new Setting<>("lesson.outcome", TEXT.kind(), "");
    private static final Setting<String> FORMULA = new Setting<>("lesson.formula", new Words(400), "");
    private static final Setting<Map<?, ?>> EXPERIMENT = new Setting<>("lesson.experiment", OBJECT, Map.of());
    private static final Setting<Map<?, ?>> CHANGE = new Setting<>("lesson.change", OBJECT, Map.of());
    private static final Setting<List<Exhibit>> SHOW =
            new Setting<>("lesson.show", new ListOf<>(Choice.of(Exhibit.values()), 1, 3), List.of());
    private static final Setting<Integer> SPEED = new Setting<>("lesson.speed", new Whole(0, 1_000_000), 0);
    private static final Setting<List<Settings>> CONTROLS =
            new Setting<>("lesson.controls", new ListOf<>(LessonControl.GROUP, 0, 2), List.of());
    private static final Setting<Settings> QUESTION = new Setting<>("lesson.question", Question.GROUP, Settings.NONE);
    private static final Group STEP =
            Group.of(TEXT, OUTCOME, FORMULA, EXPERIMENT, CHANGE, SHOW, SPEED, CONTROLS, QUESTION);

    private static final Setting<String> TITLE = new Setting<>("lesson.title", new Translated(80), "");
    private static final Setting<String> SUMMARY = new Setting<>("lesson.summary", new Translated(160), "");
    private static final Setting<List<Settings>> STEPS =
            new Setting<>("lesson.steps", new ListOf<>(STEP, 1, 100), List.of());
    private static final Group GROUP = Group.of(ExperimentFile.FORMAT, TITLE, SUMMARY, STEPS);

    /** How long a step plays if it does not say how fast. */
    private static final int USUAL_SECONDS = 6;

    private LessonFile() {}

    public static Lesson read(Path file) {
        try {
            return parse(TextFiles.read(file), file.resolveSibling(""));
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    /** A table that a step names is found from {@code folder}. */
    public static Lesson parse(String text, Path folder) {
        Settings file = settings(text);
        if (!file.get(STEPS).getFirst().has(EXPERIMENT)) throw new InputException("lesson.needsExperiment");
        List<LessonStep> steps = new ArrayList<>();
        Object shown = Map.of();
        for (Settings step : file.get(STEPS)) {
            shown = patched(step.has(EXPERIMENT) ? step.get(EXPERIMENT) : shown, step.get(CHANGE));
            try {
                steps.add(step(step, DocumentFile.of(shown, folder)));
            } catch (InputException e) {
                throw e.under(STEPS.key() + "[" + steps.size() + "]");
            }
        }
        return new Lesson(file.get(TITLE), file.get(SUMMARY), List.copyOf(steps));
    }

    /** Only the title and the summary, which is quick. */
    static Lesson cover(String text) {
        Settings file = settings(text);
        return new Lesson(file.get(TITLE), file.get(SUMMARY), List.of());
    }

    private static Settings settings(String text) {
        Object json = Json.parse(text);
        ExperimentFile.checkFormat(json);
        Settings file = GROUP.read(json);
        if (!file.has(TITLE) || !file.has(STEPS)) throw new InputException("lesson.needsTitleAndSteps");
        return file;
    }

    private static LessonStep step(Settings step, Document document) {
        if (step.has(FORMULA)) new Typeset(step.get(FORMULA)).check();
        List<Exhibit> show = step.get(SHOW.defaultingTo(Exhibit.tour(document).getFirst()));
        Choice<Exhibit> offered = new Choice<>(Exhibit.offeredBy(document), Choice::keyOf);
        show.forEach(exhibit -> offered.read(Choice.keyOf(exhibit)));
        int usualSpeed = document instanceof RaceDocument race
                ? Math.max(1, race.experiment().steps() / USUAL_SECONDS)
                : 1;
        return new LessonStep(
                step.get(TEXT),
                step.get(OUTCOME),
                step.get(FORMULA),
                document,
                show,
                step.get(SPEED.defaultingTo(usualSpeed)),
                step.get(CONTROLS).stream()
                        .map(control -> LessonControl.of(control, document))
                        .toList(),
                step.has(QUESTION) ? Question.of(step.get(QUESTION)) : null);
    }

    /** A JSON merge patch (RFC 7386): objects are merged, null removes, and anything else replaces. */
    private static Object patched(@Nullable Object base, Object patch) {
        if (!(patch instanceof Map<?, ?> changes)) return patch;
        Map<Object, Object> result = new LinkedHashMap<>(base instanceof Map<?, ?> object ? object : Map.of());
        changes.forEach((key, value) -> {
            if (value == Json.Nothing.NULL) result.remove(key);
            else result.put(key, patched(result.get(key), value));
        });
        return result;
    }
}
