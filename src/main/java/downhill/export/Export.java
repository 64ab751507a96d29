package downhill.export;

import downhill.analysis.Job;
import downhill.backprop.Backprop;
import downhill.document.BackpropDocument;
import downhill.document.Document;
import downhill.document.RaceDocument;
import downhill.experiment.Experiment;
import downhill.experiment.Snapshot;
import downhill.export.script.TorchScript;
import downhill.figure.Box;
import downhill.figure.Figure;
import downhill.figure.Memory;
import downhill.figure.Moment;
import downhill.figure.Raster;
import downhill.figure.backprop.BackpropFigure;
import downhill.network.Training;
import downhill.setting.Choice;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.text.InputException;
import downhill.text.TextFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One export of a document. It belongs to one thread, and stops when that is interrupted. */
public final class Export {
    private static final double SMALLEST_LAYOUT = 1024 * 576;
    private static final double LARGEST_LAYOUT = 1280 * 720;
    private static final int FRAMES_A_SECOND = 20;
    private static final int LAST_FRAME_HUNDREDTHS = 150;
    private static final int MOST_TRACED_STEPS = 100_000;

    private final Document document;
    private final Settings options;
    private final DoubleConsumer progress;
    private @Nullable Snapshot known;

    /**
     * @param options those of {@link ExportOptions}
     * @param progress is told the share that is done
     */
    public Export(Document document, Settings options, DoubleConsumer progress) {
        this.document = document;
        this.options = ExportOptions.filled(options, document);
        this.progress = progress;
        refuseUnless(ExportOptions.FORMAT, ExportOptions.formats(document));
        if (options.has(ExportOptions.FIGURE)) refuseUnless(ExportOptions.FIGURE, Picture.of(document));
        if (!(document instanceof RaceDocument race && race.experiment().problem() instanceof Training)) {
            refuseUnless(ExportOptions.TABLE, List.of(ExportOptions.Rows.TRACE));
        }
    }

    private <T extends Enum<T>> void refuseUnless(Setting<T> setting, List<T> possible) {
        if (possible.contains(options.get(setting))) return;
        throw new InputException(
                "export.notHere",
                Choice.keyOf(options.get(setting)),
                possible.stream().map(Choice::keyOf).collect(Collectors.joining(", ")));
    }

    /** Spares running the race again for the step that is on screen. */
    public Export knowing(Snapshot shown) {
        known = shown;
        return this;
    }

    public void save(Path file) {
        TextFiles.writeAtomically(file, out -> {
            Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
            switch (options.get(ExportOptions.FORMAT)) {
                case PNG -> Png.write(paper().paint(figure()), out);
                case SVG -> text.write(SvgDrawing.of(figure(), paper()));
                case GIF -> animate(out);
                case CSV -> tabulate(text);
                case PY ->
                    text.write(TorchScript.of(
                            new Replay(experiment(), progress).at(experiment().steps())));
            }
            text.flush();
            Job.here().check();
        });
    }

    /** More pixels make the same picture sharper, and not its text smaller. */
    public Paper paper() {
        int width = options.get(ExportOptions.WIDTH);
        int height = options.get(ExportOptions.HEIGHT);
        double pixels = (double) width * height;
        double spread = Math.sqrt(pixels / Math.clamp(pixels, SMALLEST_LAYOUT, LARGEST_LAYOUT));
        Box least = options.get(ExportOptions.FIGURE)
                .ownSize()
                .map(size -> size.inset(-16))
                .orElse(new Box(0, 0, 700, 480));
        double fit = Math.min(width / least.width(), height / least.height());
        return new Paper(
                width,
                height,
                options.get(ExportOptions.FIGURE).ownSize().isPresent() ? fit : Math.min(fit, spread),
                options.get(ExportOptions.THEME));
    }

    /** The chosen figure at the document's step. */
    public Figure figure() {
        return document instanceof BackpropDocument graph ? new BackpropFigure(graph.state()) : figure(snapshot());
    }

    private Figure figure(Snapshot snapshot) {
        return options.get(ExportOptions.FIGURE).figure(new Moment(snapshot, ((RaceDocument) document).view()));
    }

    private Snapshot snapshot() {
        return known != null ? known : new Replay(experiment(), progress).at(((RaceDocument) document).playhead());
    }

    private Experiment experiment() {
        return ((RaceDocument) document).experiment();
    }

    private void tabulate(Writer out) throws IOException {
        if (options.get(ExportOptions.TABLE) == ExportOptions.Rows.PREDICTIONS)
            PredictionsCsv.write(snapshot(), out, progress);
        else TraceCsv.write(experiment(), 1 + (experiment().steps() - 1) / MOST_TRACED_STEPS, out, progress);
    }

    private void animate(OutputStream out) throws IOException {
        if (document instanceof BackpropDocument graph) {
            animate(
                    out,
                    graph.state().walk().lastStep(),
                    step -> new BackpropFigure(graph.state().with(Backprop.STEP, step)));
        } else {
            Replay replay = new Replay(experiment(), share -> progress.accept(share / 4));
            animate(out, experiment().steps(), step -> figure(replay.at(step)));
        }
    }

    private void animate(OutputStream out, int steps, IntFunction<Figure> figureAt) throws IOException {
        int seconds = options.get(ExportOptions.SECONDS);
        int moves = Math.min(steps, seconds * FRAMES_A_SECOND);
        Memory memory = Memory.patient();
        IntFunction<Raster> frameAt = step -> paper().paint(figureAt.apply(step), memory);
        try (Gif gif = new Gif(
                out,
                new Palette(IntStream.of(steps, steps / 2, steps / 8)
                        .mapToObj(frameAt)
                        .toList()))) {
            for (int frame = 0; frame < moves; frame++) {
                Job.here().check();
                gif.add(frameAt.apply((int) ((long) steps * frame / moves)), 100 * seconds / moves);
                progress.accept(0.25 + 0.75 * frame / moves);
            }
            gif.add(frameAt.apply(steps), LAST_FRAME_HUNDREDTHS);
        }
    }
}
