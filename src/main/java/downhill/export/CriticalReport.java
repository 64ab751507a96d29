package downhill.export;

import downhill.analysis.CriticalPoint;
import downhill.optimizer.Hessian;
import downhill.setting.Choice;
import downhill.setting.Json;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A surface's critical points, for programs and for people. */
public final class CriticalReport {
    private CriticalReport() {}

    public static String json(List<CriticalPoint> points) {
        return Json.write(Map.of(
                "criticalPoints", points.stream().map(CriticalReport::entry).toList()));
    }

    private static Map<String, Object> entry(CriticalPoint point) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("point", point.point().toArray());
        entry.put("loss", point.loss());
        entry.put(
                "eigenvalues",
                point.axes().stream().map(Hessian.Axis::curvature).toList());
        entry.put("kind", Choice.keyOf(point.type()));
        return entry;
    }

    public static String text(List<CriticalPoint> points) {
        if (points.isEmpty()) return Text.of("critical.none");
        return points.stream()
                .map(point -> Text.of(
                        "critical.line",
                        Text.of(point.isCurve() ? "critical.curve" : "critical." + Choice.keyOf(point.type())),
                        Numbers.brief(point.point().x(), 6),
                        Numbers.brief(point.point().y(), 6),
                        Numbers.brief(point.loss(), 6),
                        Numbers.brief(point.axes().getFirst().curvature(), 4),
                        Numbers.brief(point.sharpness(), 4)))
                .collect(Collectors.joining("\n"));
    }
}
