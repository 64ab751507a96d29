package downhill.app.networks;

import downhill.app.model.Bound;
import downhill.app.view.BatchSizeMenu;
import downhill.app.view.Controls;
import downhill.app.view.Disclosure;
import downhill.app.view.Nodes;
import downhill.app.view.SeedField;
import downhill.app.view.TypedField;
import downhill.data.Task;
import downhill.experiment.Runner;
import downhill.figure.network.Trainee;
import downhill.network.Encoding;
import downhill.network.Feature;
import downhill.network.Regularisation;
import downhill.network.Training;
import downhill.network.Widths;
import downhill.setting.Choice;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import downhill.text.Text;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;

/** The controls of a network, whether it is everyone's or one runner's own. */
public final class NetworkControls {
    private static final int USUAL_PATIENCE = 200;

    private NetworkControls() {}

    /** The labelled control for any setting of a network. */
    public static Node of(Bound<Settings> network, Setting<?> setting) {
        if (setting.equals(Training.HIDDEN)) {
            var field = new TypedField<>(
                    setting.label(), Bound.of(network, Training.HIDDEN), Widths::format, Widths::parse);
            return Controls.labelled(setting, Nodes.styled(field, "wide"));
        }
        if (setting.equals(Training.FEATURES))
            return Controls.labelled(setting, features(Bound.of(network, Training.FEATURES)));
        if (setting.equals(Regularisation.L1)) return penalty(network, Regularisation.L1);
        if (setting.equals(Regularisation.L2)) return penalty(network, Regularisation.L2);
        return Controls.of(network, setting);
    }

    static Node shared(NetworkController controller) {
        Bound<Settings> network = controller.shared();
        ObservableValue<String> changes = network.value()
                .map(now -> summary(
                        now,
                        List.of(Training.FEATURES, Training.INITIALISATION, Training.ENCODING, Training.LOSS),
                        ""));
        return Nodes.column(
                of(network, Training.HIDDEN),
                of(network, Training.ACTIVATION),
                BatchSizeMenu.forAll(controller.race().experiment()),
                new VBox(
                        new Disclosure(
                                "inside.moreNetwork",
                                changes,
                                () -> Nodes.column(details(controller, network), SeedField.of(controller.race()))),
                        new Disclosure(
                                "inside.regularisation",
                                network.value().map(now -> summary(now, Regularisation.ALL, Text.of("window.off"))),
                                () -> remedies(network))));
    }

    /** What lies behind a runner card's chevron. */
    static List<Node> own(NetworkController controller, Bound<Runner> runner) {
        Bound<Settings> network = controller.own(runner);
        ObservableValue<Settings> overrides = runner.value().map(now -> now.get(Training.OVERRIDES));
        Supplier<Node> controls = () -> Nodes.column(
                of(network, Training.HIDDEN),
                of(network, Training.ACTIVATION),
                details(controller, network),
                remedies(network),
                Nodes.onlyIf(
                        overrides.map(now -> !now.equals(Settings.NONE)),
                        Nodes.button(
                                "inside.own.reset",
                                () -> network.set(controller.shared().get()))));
        ObservableValue<String> summary = overrides.map(now -> names(
                Training.GROUP.members().stream()
                        .filter(now::has)
                        .map(Setting::label)
                        .toList(),
                Text.of("inside.own.shared")));
        return List.of(BatchSizeMenu.forRunner(runner), new Disclosure("inside.own", summary, controls));
    }

    private static Node details(NetworkController controller, Bound<Settings> network) {
        ObservableValue<Boolean> classes = controller
                .moment()
                .map(moment -> Trainee.selected(moment)
                        .filter(trainee -> trainee.data().task() == Task.CLASSIFICATION)
                        .isPresent());
        VBox column = Nodes.column(of(network, Training.FEATURES), of(network, Training.INITIALISATION));
        Node loss = Nodes.onlyIf(
                network.value().map(now -> now.get(Training.ENCODING) == Encoding.ONE_HOT), of(network, Training.LOSS));
        column.getChildren()
                .add(Nodes.onlyIf(
                        Nodes.whileShown(column, classes), Nodes.column(of(network, Training.ENCODING), loss)));
        return column;
    }

    private static Node remedies(Bound<Settings> network) {
        Bound<Boolean> stopping =
                Bound.of(network, Regularisation.PATIENCE).part(steps -> steps > 0, (_, on) -> on ? USUAL_PATIENCE : 0);
        Node toggle =
                Nodes.named("network-early-stopping", Controls.toggle(Text.of("network.earlyStopping"), stopping));
        return Nodes.column(
                of(network, Regularisation.L1),
                of(network, Regularisation.L2),
                of(network, Regularisation.DROPOUT),
                of(network, Regularisation.JITTER),
                of(network, Regularisation.MIRROR),
                Nodes.row(Nodes.wrapped(Nodes.label("network.earlyStopping")), Nodes.spacer(), toggle),
                Nodes.onlyIf(
                        stopping.value(),
                        Nodes.column(of(network, Regularisation.PATIENCE), of(network, Regularisation.CHECK_EVERY))));
    }

    /** A logarithmic slider has no 0, so its left end stands for that. */
    private static Node penalty(Bound<Settings> network, Setting<Double> setting) {
        Slide slide = ((Real) setting.kind()).slide();
        Bound<Double> value = Bound.of(network, setting);
        Bound<Double> slid =
                value.part(now -> Math.max(now, slide.low()), (_, wanted) -> wanted > slide.low() ? wanted : 0);
        return Nodes.styled(
                Nodes.column(
                        Controls.labelled(setting, TypedField.number(setting, value)),
                        Controls.slider(setting.label(), slid, new SimpleObjectProperty<>(slide))),
                "tight");
    }

    private static Node features(Bound<List<Feature>> chosen) {
        MenuButton menu = Nodes.styled(new MenuButton(), "drop-down");
        menu.textProperty()
                .bind(chosen.value()
                        .map(all ->
                                names(all.stream().map(NetworkControls::label).toList(), "")));
        for (Feature feature : Feature.values()) {
            Bound<Boolean> ticked = chosen.part(
                    all -> all.contains(feature),
                    (all, on) -> Stream.of(Feature.values())
                            .filter(each -> each == feature ? on : all.contains(each))
                            .toList());
            CheckMenuItem item = Controls.checkItem(label(feature), ticked);
            item.disableProperty().bind(chosen.value().map(List.of(feature)::equals));
            menu.getItems().add(item);
        }
        return menu;
    }

    private static String label(Feature feature) {
        return Text.of("network.features." + Choice.keyOf(feature));
    }

    private static String summary(Settings network, List<Setting<?>> settings, String none) {
        return names(
                settings.stream()
                        .filter(setting -> !network.get(setting).equals(setting.fallback()))
                        .map(Setting::label)
                        .toList(),
                none);
    }

    private static String names(List<String> names, String none) {
        if (names.size() < 2) return names.isEmpty() ? none : names.getFirst();
        return Text.of("inside.andMore", names.getFirst(), names.size() - 1);
    }
}
