package downhill.app.surfaces;

import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.Nodes;
import downhill.experiment.Progress;
import downhill.figure.surface.SurfaceView;
import downhill.figure.surface.SurfaceView.Mode;
import downhill.figure.surface.SurfaceView.Study;
import downhill.setting.Choice;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.text.Text;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The controls above the stage. */
final class StageBar extends HBox {
    private final SurfaceController controller;

    StageBar(SurfaceController controller, ReadOnlyDoubleProperty stageWidth) {
        this.controller = controller;
        getStyleClass().addAll("row", "stage-bar");
        setMinWidth(0);
        Bound<Mode> mode = new Bound<>(
                Bindings.createObjectBinding(
                        () -> controller.view.getValue().mode(stageWidth.get()), controller.view, stageWidth),
                chosen -> controller.look(settings -> settings.with(SurfaceView.MODE, chosen)));
        SegmentedButton modes =
                Controls.segmented(List.of(Mode.values()), each -> Controls.optionLabel(SurfaceView.MODE, each), mode);
        for (Mode each : Mode.values()) {
            Nodes.onlyIf(
                    controller.view.map(now -> now.modes().contains(each)),
                    Nodes.named(
                            "mode-" + Choice.keyOf(each),
                            modes.getButtons().get(List.of(Mode.values()).indexOf(each))));
        }
        Slider height = Controls.slider(
                SurfaceView.HEIGHT.label(),
                controller.setting(SurfaceView.HEIGHT),
                new SimpleObjectProperty<>(((Real) SurfaceView.HEIGHT.kind()).slide()));
        height.setMinWidth(36);
        height.setTooltip(new Tooltip(SurfaceView.HEIGHT.label()));
        Node heightLabel = Nodes.onlyIf(stageWidth.greaterThan(700), Nodes.label(SurfaceView.HEIGHT.id(), "hint"));
        getChildren()
                .addAll(
                        modes,
                        Nodes.onlyIf(
                                mode.value().map(now -> now == Mode.TERRAIN || now == Mode.BOTH),
                                Nodes.row(heightLabel, height)),
                        Nodes.onlyIf(
                                controller.race.model().view.map(now -> !now.equals(SurfaceController.unmoved(now))),
                                Nodes.iconButton(
                                        "surface.resetView",
                                        Feather.MAXIMIZE,
                                        () -> controller.look(SurfaceController::unmoved))),
                        Nodes.spacer(),
                        whatIf(),
                        overlays());
    }

    private Node whatIf() {
        MenuButton menu = menu("terrain.study", Feather.GIT_BRANCH);
        Bound<Study> study = new Bound<>(controller.setting(SurfaceView.STUDY).value(), controller::study);
        menu.getItems()
                .addAll(Controls.radioItems(
                        List.of(Study.values()), each -> Controls.optionLabel(SurfaceView.STUDY, each), study));
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Nodes.item(
                                Text.of("terrain.fork"),
                                () -> controller
                                        .selected()
                                        .map(Progress::runner)
                                        .ifPresent(controller.race::fork)),
                        Nodes.item(Text.of("terrain.tune"), controller::tune));
        return menu;
    }

    private Node overlays() {
        MenuButton menu = menu("terrain.overlays", Feather.LAYERS);
        for (Setting<Boolean> overlay : SurfaceView.OVERLAYS) {
            MenuItem item = Controls.checkItem(overlay.label(), controller.setting(overlay));
            item.visibleProperty()
                    .bind(controller.view.map(now -> !overlay.equals(SurfaceView.BATCH_SURFACE)
                            || now.surface().model().hasSamples()));
            menu.getItems().add(item);
        }
        return menu;
    }

    private static MenuButton menu(String key, Feather icon) {
        return Nodes.unsqueezed(Nodes.named(key.replace('.', '-'), new MenuButton(Text.of(key), new FontIcon(icon))));
    }
}
