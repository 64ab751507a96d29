package downhill.export.script;

import downhill.setting.Settings;
import java.util.List;

/** What a script needs to say about its kind of problem. */
interface TorchProblem {
    /** The name of the variable that is trained. */
    String variable();

    /** What the optimizer is given. */
    String parameters();

    int rows();

    boolean shuffles();

    /** The code for the trained variable at its start. */
    String create(Settings runner);

    /** The lines that prepare a stint, given the one before it (or itself, if it is the first). */
    default List<String> prepare(Settings before, Settings now) {
        return List.of();
    }

    /** Its own keyword arguments to {@code train}. */
    default List<String> options(Settings runner) {
        return List.of();
    }

    /** The lines that follow the last update. */
    default List<String> finish(Settings runner, int step) {
        return List.of();
    }

    /** Its functions, once every runner has said what it needs. */
    String render();
}
