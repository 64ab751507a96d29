package downhill.cli;

import downhill.data.DataSource;
import downhill.experiment.BuiltInSurfaces;
import downhill.lesson.Course;
import downhill.optimizer.Optimizers;
import downhill.setting.Json;
import downhill.text.Text;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Names what is built in. */
@Command(name = "list")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ListCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Option(names = "--json", descriptionKey = "cli.list.json")
    private boolean json;

    @Override
    public void run() {
        Map<String, List<String>> names = new LinkedHashMap<>();
        names.put("surfaces", BuiltInSurfaces.NAMES.keys());
        names.put("dataSets", DataSource.BUILT_IN.keys());
        names.put("optimizers", Optimizers.ALL.keys());
        names.put("lessons", Course.NAMES.keys());
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(Json.write(names));
            return;
        }
        names.forEach((kind, keys) -> out.println(Text.of("cli.list." + kind) + "\n  " + String.join("\n  ", keys)));
    }
}
