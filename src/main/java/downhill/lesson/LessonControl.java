package downhill.lesson;

import downhill.document.Document;
import downhill.setting.Choice;
import downhill.setting.Flag;
import downhill.setting.Group;
import downhill.setting.Kind;
import downhill.setting.ListOf;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import downhill.setting.Span;
import downhill.setting.Translated;
import downhill.setting.Whole;
import downhill.setting.Words;
import downhill.text.InputException;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A setting that a step puts in the learner's hands.
 *
 * @param options the values to pick from; if there are none, the setting gets its usual control
 * @param slide the range of its slider, if it is a number
 */
public record LessonControl(
        Knob knob,
        String label,
        List<Option> options,
        @Nullable Slide slide) {
    public record Option(Object value, String label) {}

    private static final Setting<String> PATH = new Setting<>("lesson.setting", new Words(200), "");
    private static final Setting<String> LABEL = new Setting<>("lesson.label", new Translated(60), "");
    private static final Setting<List<Object>> OPTIONS =
            new Setting<>("lesson.options", new ListOf<>(json -> json, 2, 6), List.of());
    private static final Setting<List<String>> LABELS =
            new Setting<>("lesson.labels", new ListOf<>(LABEL.kind(), 2, 6), List.of());
    private static final Setting<Span> RANGE = new Setting<>("lesson.range", Span.KIND, new Span(0, 1));

    static final Group GROUP = Group.of(PATH, LABEL, OPTIONS, LABELS, RANGE);

    static LessonControl of(Settings file, Document document) {
        Knob knob = Knob.at(file.get(PATH), document);
        Setting<?> setting = knob.setting();
        List<Object> values = file.get(OPTIONS);
        if (file.has(LABELS) && file.get(LABELS).size() != values.size()) throw new InputException("lesson.labelCount");
        List<Option> options = IntStream.range(0, values.size())
                .mapToObj(i -> new Option(
                        setting.kind().read(values.get(i)),
                        file.has(LABELS) ? file.get(LABELS).get(i) : describe(setting, values.get(i))))
                .toList();
        Kind<?> kind = setting.kind();
        boolean hasControl =
                kind instanceof Real || kind instanceof Whole || kind instanceof Flag || kind instanceof Choice;
        if (options.isEmpty() && !hasControl) throw new InputException("lesson.needsOptions", file.get(PATH));
        String label = file.has(LABEL) ? file.get(LABEL) : Text.has(setting.id()) ? setting.label() : setting.key();
        return new LessonControl(knob, label, options, slide(file, setting.kind()));
    }

    private static @Nullable Slide slide(Settings file, Kind<?> kind) {
        if (!file.has(RANGE)) return kind instanceof Real real ? real.slide() : null;
        Span range = file.get(RANGE);
        if (!(kind instanceof Real || kind instanceof Whole)) throw new InputException("lesson.rangeOfWhat");
        List.of(range.low(), range.high()).forEach(kind::read);
        boolean decades = range.low() > 0 && range.high() >= 10 * range.low();
        return decades ? Slide.log(range.low(), range.high()) : Slide.linear(range.low(), range.high());
    }

    private static String describe(Setting<?> setting, Object json) {
        if (json instanceof Number number) return Numbers.brief(number.doubleValue(), 5);
        if (json instanceof List<?> items) {
            return items.stream().map(item -> describe(setting, item)).collect(Collectors.joining(", "));
        }
        String key = setting.id() + "." + json;
        return Text.has(key) ? Text.of(key) : json.toString();
    }
}
