package downhill.app.data;

import downhill.app.controller.RaceController;
import downhill.app.model.Bound;
import downhill.app.model.Derived;
import downhill.app.model.RaceModel;
import downhill.app.view.Controls;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.data.DataSource;
import downhill.data.Scaling;
import downhill.figure.Moment;
import downhill.figure.data.DataView;
import downhill.figure.data.DecisionMap;
import downhill.figure.data.InputPlane;
import downhill.figure.data.ScoreTable;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The selected runner's map or fit, with the tools that suit the data above it and the scores below. */
public final class FitPanel extends VBox {
    private final RaceController race;
    private final FigureView map;

    public FitPanel(RaceController race) {
        this.race = race;
        getStyleClass().addAll("column", "tight", "fit-panel");
        RaceModel model = race.model();
        DataController data = new DataController(race);
        ObservableValue<Boolean> digits = data.source().value().map(DataView::hasPad);
        Bound<Boolean> padChosen = Bound.of(race.view(), DataView.PAD);
        ObservableValue<Boolean> pad = digits.flatMap(are -> padChosen.value().map(chosen -> are && chosen));

        // One step at a time shows each step's batch.
        BooleanProperty stepping = new SimpleBooleanProperty();
        model.playhead.subscribe((before, now) ->
                stepping.set(!model.playing.get() && Math.abs(now.intValue() - before.intValue()) == 1));
        model.playing.subscribe(_ -> stepping.set(false));
        map = new FigureView(stepping.flatMap(batch -> model.moment.map(now -> new DecisionMap(
                batch ? new Moment(now.snapshot(), now.view().with(DataView.BATCH_SHOWN, true)) : now,
                now.selectedLane(),
                true,
                true))));
        Nodes.named("fit-map", map.described(Text.of("fit.description")));

        ObservableValue<Optional<InputPlane>> plane = planes();
        Brush brush = new Brush(data, map, plane);
        // Until someone has started, the data may not be made yet, and this thread must not wait for it.
        ObservableValue<String> title =
                model.moment.map(now -> now.selected().isPresent() ? DecisionMap.title(now) : "");
        Node padOrMap =
                Controls.segmented(List.of(true, false), isPad -> Text.of(isPad ? "fit.pad" : "fit.map"), padChosen);
        HBox header = Nodes.styled(
                Nodes.row(
                        Nodes.label(title, "heading"), Nodes.spacer(), brush.toggle(), Nodes.onlyIf(digits, padOrMap)),
                "header");
        ObservableValue<Boolean> manyInputs = pad.flatMap(isPad -> plane.map(
                now -> !isPad && now.filter(shown -> shown.means().size() > 2).isPresent()));
        Node axes = Nodes.styled(
                Nodes.row(
                        axis(DataView.ACROSS, "→ ", InputPlane::across, plane),
                        axis(DataView.UP, "↑ ", InputPlane::up, plane)),
                "tools");
        getChildren()
                .addAll(
                        header,
                        brush.tools(),
                        Nodes.onlyIf(manyInputs, axes),
                        Nodes.onlyIf(pad, new Pen(race.view(), map, pad)),
                        Nodes.growing(map),
                        scores(plane));
    }

    /** Taken from the snapshot, whose data is known to be sound, and off this thread, since a table may be large. */
    private ObservableValue<Optional<InputPlane>> planes() {
        record Wish(DataSource source, int seed, String across, String up) {}
        Property<Wish> wish = new SimpleObjectProperty<>();
        race.model().moment.subscribe(now -> {
            Wish next = new Wish(
                    DataView.source(now),
                    now.experiment().seed(),
                    now.view().get(DataView.ACROSS),
                    now.view().get(DataView.UP));
            if (!next.equals(wish.getValue())) wish.setValue(next);
        });
        return Derived.from(
                wish,
                it -> Optional.of(InputPlane.of(
                        it.source,
                        it.seed,
                        Settings.NONE.with(DataView.ACROSS, it.across).with(DataView.UP, it.up))),
                Optional.empty());
    }

    private Node axis(
            Setting<String> setting,
            String arrow,
            ToIntFunction<InputPlane> input,
            ObservableValue<Optional<InputPlane>> plane) {
        MenuButton menu =
                Nodes.growing(Nodes.named(setting.id().replace('.', '-'), Nodes.styled(new MenuButton(), "axis-menu")));
        menu.setMnemonicParsing(false);
        menu.setAccessibleText(setting.label());
        // A column's name may be too long for the button.
        Tooltip whole = new Tooltip();
        whole.textProperty().bind(menu.textProperty());
        menu.setTooltip(whole);
        plane.subscribe(now -> now.filter(shown -> shown.means().size() > 2).ifPresent(shown -> {
            List<String> names =
                    shown.data().inputs().stream().map(Scaling::name).toList();
            String current = names.get(input.applyAsInt(shown));
            menu.setText(arrow + shown.data().glossary().shown(current));
            Bound<String> chosen = new Bound<>(new SimpleObjectProperty<>(current), name -> {
                String across = names.get(shown.across());
                String up = names.get(shown.up());
                // The other axis stays as it is, or swaps if it had this input.
                Settings swapped = race.view()
                        .get()
                        .with(DataView.ACROSS, across.equals(name) ? current : across)
                        .with(DataView.UP, up.equals(name) ? current : up);
                race.view().set(swapped.with(setting, name));
            });
            menu.getItems().setAll(Controls.radioItems(names, shown.data().glossary()::shown, chosen));
        }));
        return menu;
    }

    private Node scores(ObservableValue<Optional<InputPlane>> plane) {
        FigureView table =
                Nodes.named("fit-scores", new FigureView(race.model().moment.map(ScoreTable::new)));
        table.accessibleTextProperty()
                .bind(race.model()
                        .playing
                        .flatMap(playing -> playing ? null : race.model().moment)
                        .map(now -> now.selected()
                                .map(it -> Text.of(
                                        "metrics.spoken",
                                        Numbers.brief(it.loss()),
                                        Numbers.brief(it.now().validation().loss())))
                                .orElse("")));
        Bound<Boolean> shown = Bound.of(race.view(), DataView.TEST_SHOWN);
        ObservableValue<Boolean> exists =
                plane.map(now -> now.filter(it -> it.data().test().rows() > 0).isPresent());
        Button unseal = Nodes.styled(Nodes.button("fit.unseal", Feather.LOCK, () -> shown.set(true)), "seal");
        unseal.setTooltip(new Tooltip(Text.of("fit.unseal.help")));
        Button seal =
                Nodes.styled(Nodes.iconButton("fit.seal", Feather.UNLOCK, () -> shown.set(false)), "seal", "open-seal");
        StackPane.setAlignment(unseal, Pos.BOTTOM_RIGHT);
        StackPane.setAlignment(seal, Pos.BOTTOM_LEFT);
        StackPane pane = new StackPane(
                table,
                Nodes.onlyIf(exists.flatMap(some -> shown.value().map(open -> some && !open)), unseal),
                Nodes.onlyIf(shown.value(), seal));
        pane.setMinHeight(ScoreTable.HEIGHT);
        return pane;
    }
}
