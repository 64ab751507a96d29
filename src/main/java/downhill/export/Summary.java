package downhill.export;

import downhill.analysis.Curvature;
import downhill.analysis.Status;
import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.experiment.Runner;
import downhill.optimizer.Score;
import downhill.optimizer.Split;
import downhill.setting.Choice;
import downhill.setting.Json;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Where each runner ended, as JSON. */
public final class Summary {
    private Summary() {}

    public static void write(Experiment experiment, boolean withSharpness, Writer out) {
        List<Map<String, Object>> runners = experiment.racing().parallelStream()
                .map(runner -> of(runner, new Run(experiment, runner).advanceTo(experiment.steps()), withSharpness))
                .toList();
        Json.write(Map.of("runners", runners), out);
    }

    private static Map<String, Object> of(Runner runner, Run run, boolean withSharpness) {
        double[] theta = run.descent().theta;
        Map<String, Object> summary = new LinkedHashMap<>();
        summary.put("name", runner.name());
        summary.put("step", run.step());
        summary.put("status", Choice.keyOf(Status.of(run)));
        add(run.score(Split.TRAIN), "loss", "accuracy", summary);
        add(run.score(Split.VALIDATION), "validationLoss", "validationAccuracy", summary);
        add(run.score(Split.TEST), "testLoss", "testAccuracy", summary);
        if (withSharpness)
            summary.put("sharpness", Curvature.at(run.objective(), theta).greatest());
        summary.put("parameters", theta);
        summary.put("gradient", run.objective().gradient(theta));
        return summary;
    }

    private static void add(Score score, String lossKey, String accuracyKey, Map<String, Object> summary) {
        if (score.exists()) summary.put(lossKey, score.loss());
        if (score.hasAccuracy()) summary.put(accuracyKey, score.accuracy());
    }
}
