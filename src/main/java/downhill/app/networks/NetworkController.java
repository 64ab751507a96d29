package downhill.app.networks;

import downhill.app.controller.RaceController;
import downhill.app.model.Bound;
import downhill.experiment.Runner;
import downhill.figure.Moment;
import downhill.network.Training;
import downhill.setting.Setting;
import downhill.setting.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;

/** Turns what a user does to a network into changes to the experiment. */
final class NetworkController {
    private final RaceController race;

    NetworkController(RaceController race) {
        this.race = race;
    }

    RaceController race() {
        return race;
    }

    ObservableValue<Moment> moment() {
        return race.model().moment;
    }

    <T> Bound<T> view(Setting<T> setting) {
        return Bound.of(race.view(), setting);
    }

    /** The network that every runner has unless it overrides it. */
    Bound<Settings> shared() {
        return race.problem(Training.class)
                .part(Training::network, (training, changed) -> training.with(usual(changed)));
    }

    /** One runner's network. What is set differently from the shared one becomes its override. */
    Bound<Settings> own(Bound<Runner> runner) {
        return new Bound<>(
                runner.value().flatMap(now -> shared().value().map(now.get(Training.OVERRIDES)::over)),
                changed -> runner.set(overriding(runner.get(), changed)));
    }

    private Runner overriding(Runner runner, Settings network) {
        Settings shared = shared().get();
        Settings own = network.without(Training.GROUP.members().stream()
                .filter(setting -> network.get(setting).equals(shared.get(setting)))
                .toArray(Setting<?>[]::new));
        return own.equals(Settings.NONE)
                ? runner.with(runner.settings().without(Training.OVERRIDES))
                : runner.with(Training.OVERRIDES, own);
    }

    /** Cross-entropy is left unsaid, so that the loss follows the task when the data becomes a regression. */
    private static Settings usual(Settings network) {
        return network.get(Training.LOSS) == Training.LOSS.fallback() ? network.without(Training.LOSS) : network;
    }

    /** Overwrites some of the selected runner's parameters at the step that is shown. Training goes on from them. */
    void setParameters(Map<Integer, Double> values) {
        moment().getValue().selected().ifPresent(progress -> {
            race.transport().pause();
            race.transport().seek(progress.step());
            editSelected(runner -> runner.forkedAt(progress.step(), values));
        });
    }

    void undoEdits() {
        editSelected(Runner::withoutHistory);
    }

    /** Makes a hidden layer wider or narrower. One that loses its last unit goes. */
    void resize(int layer, int change) {
        changeHidden(widths -> {
            if (layer >= widths.size()) return;
            int width = widths.get(layer);
            if (width + change == 0) widths.remove(/* index */ layer);
            else widths.set(layer, Math.min(Training.WIDEST, width + change));
        });
    }

    void addLayer() {
        changeHidden(widths -> {
            if (widths.size() < Training.MOST_LAYERS) widths.add(widths.isEmpty() ? 4 : widths.getLast());
        });
    }

    void removeLayer() {
        changeHidden(widths -> {
            if (!widths.isEmpty()) widths.removeLast();
        });
    }

    /** Changes the layers that the selected runner uses: its own if it has them, and otherwise everyone's. */
    private void changeHidden(Consumer<List<Integer>> change) {
        Optional<Settings> own = race.experiment()
                .get()
                .runner(moment().getValue().selectedLane())
                .map(runner -> runner.get(Training.OVERRIDES))
                .filter(overrides -> overrides.has(Training.HIDDEN));
        Settings network = own.orElse(shared().get());
        List<Integer> widths = new ArrayList<>(network.get(Training.HIDDEN));
        change.accept(widths);
        Settings changed = network.with(Training.HIDDEN, List.copyOf(widths));
        if (own.isPresent()) editSelected(runner -> runner.with(Training.OVERRIDES, changed));
        else shared().set(changed);
    }

    private void editSelected(UnaryOperator<Runner> change) {
        race.edit(experiment -> experiment.withRunner(moment().getValue().selectedLane(), change));
    }
}
