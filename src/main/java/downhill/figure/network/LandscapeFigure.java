package downhill.figure.network;

import downhill.analysis.Background;
import downhill.analysis.LossSlice;
import downhill.analysis.Slicer;
import downhill.data.Dataset;
import downhill.experiment.Progress;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.figure.data.DataView;
import downhill.figure.data.RunnerTable;
import downhill.figure.surface.ReliefStage;
import downhill.surface.Position;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A slice of a network's real loss with the runners' paths on it, and beside it how far the slice can be trusted.
 *
 * @param draft whether the camera is moving
 */
public record LandscapeFigure(Moment moment, boolean draft) implements Figure {
    /** The finest slice so far, and the share of the work that is done. */
    private record Work(@Nullable LossSlice slice, double done) {}

    /** Hands on each better slice, and the progress at each hundredth. */
    private static final class Reporter {
        private final Consumer<Work> publish;
        private Work last = new Work(null, 0);

        Reporter(Consumer<Work> publish) {
            this.publish = publish;
            publish.accept(last);
        }

        synchronized void slice(LossSlice slice) {
            last = new Work(slice, last.done);
            publish.accept(last);
        }

        synchronized void progress(double done) {
            if (done < last.done + 0.01) return;
            last = new Work(last.slice, done);
            publish.accept(last);
        }
    }

    /** The part of the figure that the slice takes. */
    public static Box stage(Box bounds) {
        return bounds.inset(0, Math.min(320, Math.rint(0.37 * bounds.width())), 0, 0);
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        if (moment.selected().isEmpty()) return;
        Slicer.Cut cut = moment.view().get(NetworkView.CUT);
        Slicer asked = new Slicer(
                moment.experiment(), moment.selectedLane(), cut, moment.view().get(NetworkView.DIRECTIONS));
        Slicer slicer = drawing.memory().remember(asked, asked::canonical);
        Work work = drawing.memory()
                .<Work>gradually("slice", slicer, publish -> {
                    Reporter reporter = new Reporter(publish);
                    publish.accept(new Work(slicer.slice(reporter::slice, reporter::progress), 1));
                })
                .filter(Background.Result::current)
                .map(Background.Result::value)
                .orElse(new Work(null, 0));
        Box stage = stage(bounds);
        LossSlice slice = work.slice;
        if (slice == null) {
            drawing.text(
                    Text.of("slice.working", Numbers.percent(work.done)),
                    bounds.centerX(),
                    bounds.centerY(),
                    Type.BODY,
                    drawing.theme().muted(),
                    Align.CENTER);
            return;
        }
        List<ReliefStage.Track> tracks = moment.selectedLast().stream()
                .filter(runner -> slice.paths().containsKey(runner.runner().lane()))
                .map(runner -> track(slice, runner))
                .toList();
        String names = cut == Slicer.Cut.RANDOM ? "slice.direction" : "slice.component";
        List<String> axes = List.of(Text.of(names, 1), Text.of(names, 2));
        new ReliefStage(slice, slice.logs().region(), axes, moment.view(), tracks, draft)
                .draw(drawing, stage.inset(6, 0, 0, 0));
        drawReadings(drawing, bounds.inset(14, 16, 8, stage.width() + 4), slice, tracks, work.done);
    }

    private static ReliefStage.Track track(LossSlice slice, Progress runner) {
        Position now = slice.plane().project(runner.descent().theta);
        List<Position> past = new ArrayList<>();
        List<Position> ahead = new ArrayList<>(List.of(now));
        for (LossSlice.Waypoint waypoint :
                slice.paths().getOrDefault(runner.runner().lane(), List.of())) {
            (waypoint.step() < runner.step() ? past : ahead).add(waypoint.position());
        }
        past.add(now);
        return new ReliefStage.Track(runner.runner(), past, ahead);
    }

    private void drawReadings(Drawing drawing, Box box, LossSlice slice, List<ReliefStage.Track> tracks, double done) {
        Theme theme = drawing.theme();
        drawing.text(
                Text.of(tracks.size() > 1 ? "slice.capturesAll" : "slice.capturesOne"),
                box.x(),
                box.y() + 8,
                Type.HINT,
                theme.muted(),
                Align.LEFT);
        drawing.text(
                slice.captured() < 0.01 ? Text.of("slice.underOnePercent") : Numbers.percent(slice.captured()),
                box.x(),
                box.y() + 34,
                new Type(24, true),
                theme.text(),
                Align.LEFT);
        List<RunnerTable.Row> rows = new ArrayList<>();
        for (Progress runner : moment.snapshot().runners()) {
            tracks.stream()
                    .filter(track -> track.runner().lane() == runner.runner().lane())
                    .forEach(track -> {
                        Position at = track.ahead().getFirst();
                        double ground = slice.logs().region().contains(at) ? slice.lossAt(at) : Double.NaN;
                        rows.add(new RunnerTable.Row(runner.runner(), List.of(runner.loss(), ground)));
                    });
        }
        Box table = box.inset(62, 0, 62, 0);
        new RunnerTable(
                        List.of(Text.of("slice.trueLoss"), Text.of("slice.sliceLoss")),
                        rows,
                        moment.selectedLane(),
                        done)
                .draw(drawing, table);
        List<String> notes = new ArrayList<>(List.of(Text.of("slice.note")));
        if (DataView.isSampled(moment)) notes.add(Text.of("slice.sampled", Numbers.count(Dataset.SAMPLE)));
        int leftOut = moment.snapshot().runners().size() - rows.size();
        if (leftOut > 0 && moment.view().get(NetworkView.CUT) == Slicer.Cut.ALL_PATHS)
            notes.add(Text.of("slice.leftOut", leftOut));
        double y = Math.min(table.bottom(), table.y() + (rows.size() + 1) * RunnerTable.ROW_HEIGHT);
        for (String line : notes.stream().flatMap(String::lines).toList()) {
            y += 19;
            drawing.text(Type.HINT.fitted(line, box.width()), box.x(), y, Type.HINT, theme.muted(), Align.LEFT);
        }
    }
}
