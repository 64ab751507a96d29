package downhill.export.script;

import downhill.optimizer.Split;
import downhill.setting.Choice;
import downhill.setting.Settings;
import downhill.surface.Position;
import downhill.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A surface in PyTorch. */
record TorchSurface(Surface surface, Template template) implements TorchProblem {
    @Override
    public String variable() {
        return "point";
    }

    @Override
    public String parameters() {
        return "[point]";
    }

    @Override
    public int rows() {
        return surface.samples(Split.TRAIN).size();
    }

    @Override
    public boolean shuffles() {
        return true;
    }

    @Override
    public String create(Settings runner) {
        return "torch.tensor(" + Python.list(surface.start().toArray()) + ", requires_grad=True)";
    }

    @Override
    public String render() {
        if (rows() > 0) template.need("samples");
        if (surface.get(Surface.NOISE) > 0)
            template.fill(template.need("noise"), Python.number(surface.get(Surface.NOISE)));
        List<String> tables =
                new ArrayList<>(List.of("# Each row is a sample (u, v), after any standardising or shift."));
        for (Split split : Split.values()) {
            List<Position> samples = surface.samples(split);
            if (samples.isEmpty()) continue;
            template.need(Choice.keyOf(split));
            tables.add(Python.table(split.name(), samples.stream().map(sample -> Arrays.stream(sample.toArray()))));
        }
        template.fill("data", String.join("\n", tables));
        template.fill(
                "formula",
                String.join("\n", TorchFormula.body(surface.formula(), rows() > 0, template))
                        .indent(4)
                        .stripTrailing());
        return template.render("surface.py");
    }
}
