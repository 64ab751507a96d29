package downhill.app.lesson;

import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.Nodes;
import downhill.app.view.TypedField;
import downhill.lesson.LessonControl;
import downhill.setting.Choice;
import downhill.setting.Flag;
import downhill.setting.Kind;
import downhill.setting.Setting;
import downhill.setting.Slide;
import downhill.setting.Whole;
import downhill.text.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** The control for a setting that a lesson step exposes. */
final class KnobControl {
    private KnobControl() {}

    static Node of(LessonControl control, Bound<Object> value) {
        Label label = Nodes.styled(new Label(control.label()), "strong");
        Node input = input(control, value);
        label.setLabelFor(input);
        return Nodes.styled(Nodes.row(label, input), "knob");
    }

    @SuppressWarnings("unchecked") // The knob's value has the type of its setting.
    private static Node input(LessonControl control, Bound<Object> value) {
        Setting<Object> setting = (Setting<Object>) control.knob().setting();
        Kind<?> kind = setting.kind();
        Map<Object, String> options = new LinkedHashMap<>();
        control.options().forEach(option -> options.put(option.value(), option.label()));
        if (!options.isEmpty()) {
            return Controls.segmented(List.copyOf(options.keySet()), option -> options.getOrDefault(option, ""), value);
        }
        Slide slide = control.slide();
        if (slide != null) {
            Bound<Double> number = value.part(
                    now -> ((Number) now).doubleValue(),
                    (_, moved) -> kind.read(kind instanceof Whole ? Math.rint(moved) : moved));
            return Nodes.row(
                    Controls.slider(control.label(), number, new SimpleObjectProperty<>(slide)),
                    Nodes.label(number.value().map(Numbers::brief), "knob-value"));
        }
        if (kind instanceof Flag)
            return Controls.toggle(control.label(), value.part(Boolean.class::cast, (_, on) -> on));
        if (kind instanceof Choice<?> choice) {
            return Controls.dropDown(
                    List.<Object>copyOf(choice.options()), option -> Controls.optionLabel(setting, option), value);
        }
        return new TypedField<>(control.label(), value, String::valueOf, text -> kind.read(Numbers.parseCount(text)));
    }
}
