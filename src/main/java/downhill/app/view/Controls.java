package downhill.app.view;

import atlantafx.base.controls.ToggleSwitch;
import downhill.app.model.Bound;
import downhill.setting.Choice;
import downhill.setting.Flag;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import downhill.setting.Whole;
import downhill.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.controlsfx.control.SegmentedButton;

/** Controls that show a bound value and change it at once. */
public final class Controls {
    private Controls() {}

    /** The labelled control that suits a setting: a number, a count, a switch or a choice. */
    @SuppressWarnings("unchecked") // A setting's kind tells the type of its value.
    public static Node of(Bound<Settings> group, Setting<?> setting) {
        return switch (setting.kind()) {
            case Real real -> {
                Setting<Double> number = (Setting<Double>) setting;
                Bound<Double> value = Bound.of(group, number);
                Node control = Nodes.column(
                        labelled(setting, TypedField.number(number, value)),
                        slider(setting.label(), value, new SimpleObjectProperty<>(real.slide())));
                control.getStyleClass().add("tight");
                yield control;
            }
            case Whole _ -> {
                Setting<Integer> count = (Setting<Integer>) setting;
                yield labelled(setting, TypedField.count(count, Bound.of(group, count)));
            }
            case Flag _ -> labelled(setting, toggle(setting.label(), Bound.of(group, (Setting<Boolean>) setting)));
            default -> labelled(setting, choice(group, setting));
        };
    }

    private static <T> Node choice(Bound<Settings> group, Setting<T> setting) {
        Choice<T> choice = (Choice<T>) setting.kind();
        return dropDown(choice.options(), option -> optionLabel(setting, option), Bound.of(group, setting));
    }

    /** An option's text is under the setting's id and the option's key. */
    public static <T> String optionLabel(Setting<T> setting, T option) {
        return Text.of(setting.id() + "." + setting.kind().write(option));
    }

    /** A row with the setting's label, and its {@code .symbol} and {@code .help} if the bundle has them. */
    public static HBox labelled(Setting<?> setting, Node control) {
        Label label = Nodes.wrapped(new Label(setting.label()));
        label.setLabelFor(control);
        control.setId(setting.id().replace('.', '-'));
        if (Text.has(setting.id() + ".help")) label.setTooltip(new Tooltip(Text.of(setting.id() + ".help")));
        HBox row = Nodes.styled(Nodes.row(label, Nodes.spacer(), control), "setting");
        if (Text.has(setting.id() + ".symbol")) {
            row.getChildren().add(2, Nodes.unsqueezed(Nodes.label(setting.id() + ".symbol", "muted")));
        }
        return row;
    }

    public static Slider slider(String description, Bound<Double> bound, ObservableValue<Slide> slide) {
        Slider slider = Nodes.growing(new FilledSlider());
        slider.setAccessibleText(description);
        AtomicBoolean showing = new AtomicBoolean();
        Runnable show = () -> {
            double position = slide.getValue().position(bound.get());
            // The thumb stays where the hand left it if it already stands for this value.
            if (slide.getValue().value(slider.getValue()) == bound.get()) return;
            showing.set(true);
            slider.setValue(position);
            showing.set(false);
        };
        bound.value().subscribe(_ -> show.run());
        slide.subscribe(_ -> show.run());
        slider.valueProperty().subscribe((_, position) -> {
            if (!showing.get()) bound.set(slide.getValue().value(position.doubleValue()));
        });
        return slider;
    }

    public static ToggleSwitch toggle(String description, Bound<Boolean> bound) {
        ToggleSwitch toggle = new ToggleSwitch();
        toggle.setAccessibleText(description);
        bound.value().subscribe(toggle::setSelected);
        toggle.selectedProperty().subscribe((_, selected) -> bound.set(selected));
        return toggle;
    }

    /** A menu of options. The bound value need not be one of them. */
    public static <T> MenuButton dropDown(List<T> options, Function<T, String> label, Bound<T> bound) {
        MenuButton button = Nodes.styled(new MenuButton(), "drop-down");
        button.setMnemonicParsing(false);
        button.textProperty().bind(bound.value().map(label));
        button.getItems().setAll(radioItems(options, label, bound));
        return button;
    }

    public static <T> List<MenuItem> radioItems(List<T> options, Function<T, String> label, Bound<T> bound) {
        List<MenuItem> items = new ArrayList<>();
        for (T option : options) {
            RadioMenuItem item = new RadioMenuItem(label.apply(option));
            item.setMnemonicParsing(false);
            bound.value().subscribe(value -> item.setSelected(option.equals(value)));
            item.setOnAction(_ -> {
                bound.set(option);
                item.setSelected(option.equals(bound.get()));
            });
            items.add(item);
        }
        return items;
    }

    public static CheckMenuItem checkItem(String text, Bound<Boolean> bound) {
        CheckMenuItem item = new CheckMenuItem(text);
        bound.value().subscribe(item::setSelected);
        item.setOnAction(_ -> bound.set(item.isSelected()));
        return item;
    }

    /** A few options side by side. */
    public static <T> SegmentedButton segmented(List<T> options, Function<T, String> label, Bound<T> bound) {
        return Nodes.unsqueezed(new SegmentedButton(options.stream()
                .map(option -> option(new ToggleButton(label.apply(option)), option, bound))
                .toArray(ToggleButton[]::new)));
    }

    /** Makes a button stand for one value: it is down while that is the bound one, and pressing it picks it. */
    public static <T> ToggleButton option(ToggleButton button, T option, Bound<T> bound) {
        bound.value().subscribe(value -> button.setSelected(option.equals(value)));
        button.setOnAction(_ -> {
            bound.set(option);
            button.setSelected(option.equals(bound.get()));
        });
        return button;
    }
}
