package downhill.document;

import downhill.experiment.Experiment;
import downhill.experiment.ExperimentFile;
import downhill.experiment.Snapshot;
import downhill.figure.Moment;
import downhill.figure.data.DataView;
import downhill.figure.network.NetworkView;
import downhill.figure.surface.SurfaceView;
import downhill.optimizer.Problem;
import downhill.setting.Group;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.surface.Surface;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An experiment, how it is looked at, and the step that is shown. */
public record RaceDocument(Experiment experiment, Settings view, int playhead) implements Document {
    private static final String VIEW = "view";
    private static final Setting<Integer> PLAYHEAD = new Setting<>("experiment.playhead", Experiment.STEPS.kind(), 0);

    private static final Group SURFACE_VIEW = SurfaceView.GROUP;
    private static final Group NETWORK_VIEW =
            Group.of(Moment.SELECTED).and(NetworkView.GROUP.members()).and(DataView.GROUP.members());

    /** Only for its keys, since what a view may hold depends on the problem. */
    private static final Group FILE =
            ExperimentFile.GROUP.and(List.of(new Setting<>(VIEW, Group.of(), Settings.NONE), PLAYHEAD));

    public RaceDocument(Experiment experiment) {
        this(experiment, Settings.NONE, 0);
    }

    static RaceDocument of(Map<?, ?> json, Path folder) {
        json.keySet().forEach(key -> FILE.member(key.toString()));
        Map<Object, Object> ofExperiment = new LinkedHashMap<>(json);
        Map<Object, Object> ofView = new LinkedHashMap<>(json);
        ofView.keySet().retainAll(List.of(VIEW, PLAYHEAD.key()));
        ofExperiment.keySet().removeAll(ofView.keySet());
        Experiment experiment = ExperimentFile.of(ofExperiment, folder);
        Setting<Settings> view = new Setting<>(VIEW, viewGroup(experiment.problem()), Settings.NONE);
        Settings looking = Group.of(view, PLAYHEAD).read(ofView);
        return new RaceDocument(experiment, looking.get(view), Math.min(looking.get(PLAYHEAD), experiment.steps()));
    }

    /** The view settings that there are for this kind of problem. */
    public static Group viewGroup(Problem problem) {
        return problem instanceof Surface ? SURFACE_VIEW : NETWORK_VIEW;
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = ExperimentFile.write(experiment);
        json.put(VIEW, viewGroup(experiment.problem()).write(view));
        json.put(PLAYHEAD.key(), playhead);
        return json;
    }

    @Override
    public Experiment substance() {
        return experiment;
    }

    public RaceDocument with(Experiment changed) {
        return new RaceDocument(changed, view, Math.min(playhead, changed.steps()));
    }

    /** Runs the race, and shows it at a step. */
    public Moment at(int step) {
        return new Moment(Snapshot.of(experiment, step), view);
    }
}
