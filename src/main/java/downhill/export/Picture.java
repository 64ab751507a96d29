package downhill.export;

import downhill.document.Document;
import downhill.document.RaceDocument;
import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.figure.Box;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.chart.RaceChart;
import downhill.figure.chart.SchedulePlot;
import downhill.figure.data.Confusion;
import downhill.figure.data.MetricsFigure;
import downhill.figure.data.ScoreTable;
import downhill.figure.data.ScoredFit;
import downhill.figure.network.LandscapeFigure;
import downhill.figure.network.NetworkChart;
import downhill.figure.network.NetworkDiagram;
import downhill.figure.network.ResultStrip;
import downhill.figure.network.Trainee;
import downhill.figure.network.UnitCurves;
import downhill.figure.surface.CurvatureFigure;
import downhill.figure.surface.FitPlot;
import downhill.figure.surface.StepFigure;
import downhill.figure.surface.SurfaceStage;
import downhill.figure.surface.SurfaceView;
import downhill.network.Training;
import downhill.optimizer.Problem;
import downhill.optimizer.Schedule;
import downhill.surface.Surface;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The catalogue of figures that can be exported by name. The view settings say how each one looks. */
public enum Picture {
    /** The screen's figures together, as its tabs and switches have them. */
    SCREEN,
    STAGE,
    MAP,
    TERRAIN,
    SAMPLES,
    UPDATE,
    CURVATURE,
    RESULTS,
    DIAGRAM,
    CURVES,
    FIT,
    SCORES,
    CONFUSION,
    LANDSCAPE,
    METRICS,
    CHART,
    SCHEDULE;

    /** The figures that a document has. */
    public static List<Picture> of(Document document) {
        if (!(document instanceof RaceDocument race)) return List.of(SCREEN);
        return Stream.of(values()).filter(picture -> picture.suits(race)).toList();
    }

    private boolean suits(RaceDocument race) {
        Experiment experiment = race.experiment();
        Problem problem = experiment.problem();
        boolean anyone = !experiment.racing().isEmpty();
        return switch (this) {
            case SCREEN, CHART -> true;
            case SCHEDULE -> anyone;
            case STAGE, MAP, TERRAIN -> problem instanceof Surface;
            case UPDATE, CURVATURE -> problem instanceof Surface && anyone;
            case SAMPLES ->
                problem instanceof Surface surface && surface.model().isFit();
            case RESULTS, DIAGRAM, FIT, SCORES, CONFUSION, LANDSCAPE, METRICS -> problem instanceof Training && anyone;
            case CURVES ->
                problem instanceof Training
                        && anyone
                        && Trainee.selected(race.with(experiment.withSteps(0)).at(0))
                                .filter(Trainee::isSumOfCurves)
                                .isPresent();
        };
    }

    public Figure figure(Moment moment) {
        boolean surface = moment.experiment().problem() instanceof Surface;
        Figure figure = switch (this) {
            case SCREEN -> new WholeScreen(moment);
            case STAGE -> new SurfaceStage(moment);
            case MAP -> stage(moment, SurfaceView.Mode.MAP);
            case TERRAIN -> stage(moment, SurfaceView.Mode.TERRAIN);
            case SAMPLES -> inset(new FitPlot(moment), 36, 36, 40, 60);
            case UPDATE -> new StepFigure(moment);
            case CURVATURE -> new CurvatureFigure(moment);
            case RESULTS -> inset(new ResultStrip(moment), 14, 0, 14, 0);
            case DIAGRAM -> inset(new NetworkDiagram(moment, Optional.empty()), 4, 4, 4, 8);
            case CURVES -> new UnitCurves(moment);
            case FIT -> inset(new ScoredFit(moment), 4, 4, 4, 4);
            case SCORES -> new ScoreTable(moment);
            case CONFUSION -> new Confusion(moment, moment.selected().orElseThrow(), true);
            case LANDSCAPE -> new LandscapeFigure(moment, false);
            case METRICS -> inset(new MetricsFigure(moment), 12, 8, 8, 10);
            case CHART ->
                surface ? new RaceChart(moment, moment.view().get(SurfaceView.MEASURE)) : new NetworkChart(moment);
            case SCHEDULE ->
                schedule(
                        moment.selected().orElseThrow().runner(),
                        moment.experiment().steps());
        };
        return ownSize()
                .map(size -> this == UPDATE ? new Box(0, 0, size.width(), new StepFigure(moment).height()) : size)
                .map(size -> centred(figure, size))
                .orElse(figure);
    }

    /** A small figure keeps its proportions and is magnified. The others spread over any size. */
    Optional<Box> ownSize() {
        return switch (this) {
            case UPDATE -> Optional.of(new Box(0, 0, 340, 380));
            case CURVATURE -> Optional.of(new Box(0, 0, 320, CurvatureFigure.HEIGHT));
            case SCORES -> Optional.of(new Box(0, 0, 420, ScoreTable.HEIGHT));
            case CONFUSION -> Optional.of(new Box(0, 0, 440, 450));
            case SCHEDULE -> Optional.of(new Box(0, 0, 280, 120));
            default -> Optional.empty();
        };
    }

    private static Figure stage(Moment moment, SurfaceView.Mode mode) {
        return new SurfaceStage(new Moment(moment.snapshot(), moment.view().with(SurfaceView.MODE, mode)));
    }

    private static Figure schedule(Runner runner, int steps) {
        return new SchedulePlot(Schedule.of(runner.get(Schedule.SETTING)), runner.rate(), steps, runner.lane());
    }

    private static Figure inset(Figure figure, double top, double right, double bottom, double left) {
        return (drawing, bounds) -> figure.draw(drawing, bounds.inset(top, right, bottom, left));
    }

    private static Figure centred(Figure figure, Box size) {
        return (drawing, bounds) ->
                figure.draw(drawing, Box.around(bounds.centerX(), bounds.centerY(), size.width(), size.height()));
    }
}
