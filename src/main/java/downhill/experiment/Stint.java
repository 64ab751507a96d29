package downhill.experiment;

import downhill.setting.Group;
import downhill.setting.ListOf;
import downhill.setting.Mapped;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Whole;
import downhill.text.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A stretch of a run under one set of settings. In a file, each past stint has the step {@code until} which it lasted
 * and the parameters that were {@code set} by hand at that step.
 *
 * @param edits parameters that are overwritten as it begins, by their index
 */
public record Stint(int from, Settings settings, Map<Integer, Double> edits) {
    private static final Setting<Integer> INDEX = new Setting<>("runner.index", new Whole(0, Integer.MAX_VALUE), 0);
    private static final Setting<Double> VALUE = new Setting<>("runner.value", Real.ANY, 0.0);

    static final Setting<Integer> UNTIL = new Setting<>("runner.until", new Whole(0, Experiment.MOST_STEPS), 0);
    static final Setting<Map<Integer, Double>> EDITS = new Setting<>(
            "runner.set",
            new Mapped<>(new ListOf<>(Group.of(INDEX, VALUE), 0, 1_000_000), Stint::readEdits, Stint::writeEdits),
            Map.of());

    /** A runner's stints in order. There is at least one, and the first is from step 0. */
    public static List<Stint> of(Runner runner) {
        List<Stint> stints = new ArrayList<>();
        int from = 0;
        Map<Integer, Double> edits = Map.of();
        for (Settings past : runner.get(Runner.HISTORY)) {
            if (past.get(UNTIL) < from) throw new InputException("runner.historyOrder");
            stints.add(new Stint(from, past.without(UNTIL, EDITS), edits));
            from = past.get(UNTIL);
            edits = past.get(EDITS);
        }
        stints.add(new Stint(from, runner.settingsAt(Integer.MAX_VALUE), edits));
        return stints;
    }

    /** The history up to a step, where a stint under {@code current} ends. Cutting twice at one step adds nothing. */
    static List<Settings> cut(List<Settings> history, int step, Settings current, Map<Integer, Double> edits) {
        List<Settings> kept = new ArrayList<>(history);
        kept.removeIf(past -> past.get(UNTIL) > step);
        boolean endsHere = !kept.isEmpty() && kept.getLast().get(UNTIL) == step;
        Settings last = endsHere ? kept.removeLast() : current.with(UNTIL, step);
        Map<Integer, Double> all = new HashMap<>(last.get(EDITS));
        all.putAll(edits);
        kept.add(last.with(EDITS, Map.copyOf(all)));
        return List.copyOf(kept);
    }

    private static Map<Integer, Double> readEdits(List<Settings> edits) {
        return edits.stream()
                .collect(Collectors.toUnmodifiableMap(edit -> edit.get(INDEX), edit -> edit.get(VALUE), (_, b) -> b));
    }

    private static List<Settings> writeEdits(Map<Integer, Double> edits) {
        return new TreeMap<>(edits)
                .entrySet().stream()
                        .map(edit -> Settings.NONE.with(INDEX, edit.getKey()).with(VALUE, edit.getValue()))
                        .toList();
    }
}
