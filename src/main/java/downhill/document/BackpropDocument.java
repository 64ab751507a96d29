package downhill.document;

import downhill.backprop.Backprop;
import downhill.experiment.ExperimentFile;
import downhill.setting.Group;
import downhill.setting.Setting;
import downhill.setting.Settings;
import java.util.Map;

/** The Backprop screen's settings: see {@link Backprop}. */
public record BackpropDocument(Settings settings) implements Document {
    static final Setting<Settings> BACKPROP = new Setting<>("backprop.backprop", Backprop.GROUP, Settings.NONE);
    private static final Group FILE = Group.of(ExperimentFile.FORMAT, BACKPROP);

    static BackpropDocument of(Map<?, ?> json) {
        return new BackpropDocument(FILE.read(json).get(BACKPROP));
    }

    @Override
    public Map<String, Object> toJson() {
        return FILE.write(FILE.filled(Settings.NONE.with(BACKPROP, state().spelledOut())));
    }

    @Override
    public Settings substance() {
        return state().spelledOut().without(Backprop.STEP, Backprop.FOLDED, Backprop.ZOOM, Backprop.CENTRE);
    }

    public Backprop state() {
        return new Backprop(settings);
    }
}
