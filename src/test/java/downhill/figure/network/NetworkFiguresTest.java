package downhill.figure.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import downhill.experiment.Experiment;
import downhill.experiment.Snapshot;
import downhill.figure.Box;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.figure.Wire;
import downhill.network.Activation;
import downhill.network.DeadUnits;
import downhill.network.Fits;
import downhill.network.Link;
import downhill.network.Mlp;
import downhill.network.Regularisation;
import downhill.network.Training;
import downhill.setting.Settings;
import downhill.surface.Position;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkFiguresTest {
    private static final Box BOUNDS = new Box(0, 0, 800, 380);

    private static Moment moment(String data, String network, int step) {
        Experiment experiment =
                Fits.parse("{'steps': %s, 'data': {'name': '%s'}, 'network': {%s}, 'runners': [{'optimizer': 'adam'}]}"
                        .formatted(step, data, network));
        return new Moment(Snapshot.of(experiment, step), Settings.NONE);
    }

    private static Trainee trainee(String data, String network, int step) {
        return Trainee.selected(moment(data, network, step)).orElseThrow();
    }

    private static Trainee edited(Moment moment, Map<Integer, Double> edits) {
        Experiment experiment = moment.experiment().withRunner(4, runner -> runner.forkedAt(0, edits));
        return Trainee.selected(new Moment(Snapshot.of(experiment, 0), Settings.NONE))
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"[]", "[8, 8, 6]", "[40, 3]", "[256, 256, 256, 256, 256, 256, 256, 256]"})
    void everyUnitLiesInsideTheFigureAndIsFoundWhereItIsDrawn(String hidden) {
        Trainee trainee = trainee("moons", "'hidden': " + hidden, 0);
        DiagramLayout layout = new DiagramLayout(trainee, BOUNDS);
        for (int column = 0; column <= trainee.mlp().layers(); column++) {
            for (int unit = 0; unit < trainee.mlp().widths().get(column); unit++) {
                Box box = layout.unit(column, unit);
                assertThat(box.overlap(BOUNDS)).isEqualTo(box.width() * box.height());
                assertThat(layout.linkAt(box.centerX(), box.centerY())).contains(new Link(column - 1, unit, Link.BIAS));
            }
        }
    }

    @Test
    void aWideLayersWeightIsFoundInItsMatrixCell() {
        DiagramLayout layout = new DiagramLayout(trainee("moons", "'hidden': [40, 40]", 0), BOUNDS);
        Link link = new Link(1, 31, 7);
        Rectangle2D cell = layout.shape(link).getBounds2D();
        assertThat(layout.isMatrix(1)).isTrue();
        assertThat(layout.linkAt(cell.getCenterX(), cell.getCenterY())).contains(link);
    }

    @Test
    void aWireLaysDownAsMuchInkAsItsStrokedOutline() {
        Wire wire = new Wire(10, 20, 190, 170);
        for (double width : new double[] {0.6, 3}) {
            ToDoubleFunction<Figure> ink = figure -> Arrays.stream(
                            Raster.of(figure, 200, 200, 1, Theme.LIGHT).pixels())
                    .map(pixel -> 255 - (pixel & 255))
                    .sum();
            assertThat(ink.applyAsDouble((drawing, _) -> drawing.wire(wire, Color.BLACK, width)))
                    .isCloseTo(
                            ink.applyAsDouble((drawing, _) -> drawing.stroke(wire.shape(), Color.BLACK, width)),
                            withinPercentage(5));
        }
    }

    @Test
    void everyParameterHasItsOwnLink() {
        Mlp mlp = new Mlp(List.of(2, 5, 3, 2), Activation.TANH);
        for (int index = 0; index < mlp.size(); index++)
            assertThat(Link.at(mlp, index).index(mlp)).isEqualTo(index);
    }

    @Test
    void gradientsVanishTowardTheInputOfADeepSigmoidNetwork() {
        Trainee deep = trainee("moons", "'hidden': [8, 8, 8, 8, 8, 8], 'activation': 'sigmoid'", 0);
        assertThat(deep.gradientSize(0)).isLessThan(deep.gradientSize(6) / 1000);
    }

    @Test
    void aReluThatNoRowSwitchesOnIsDeadAndGetsNoGradient() {
        Trainee trainee = edited(moment("moons", "'hidden': [3]", 0), Map.of(6, 5.0, 7, -100.0, 8, 5.0));
        assertThat(DeadUnits.of(
                        trainee.mlp(), trainee.predictor(), trainee.data().train())
                        .get(0)
                        .stream())
                .containsExactly(1);
        assertThat(trainee.gradient()[trainee.mlp().weightIndex(0, 1, 0)]).isZero();
    }

    @Test
    void aHardSigmoidShapedByHandRisesFromItsCornerToTheHandle() {
        Moment moment = moment("zigzag", "'hidden': [3], 'activation': 'hard-sigmoid'", 0);
        Map<Integer, Double> edits =
                new HashMap<>(new Shaping(Trainee.selected(moment).orElseThrow()).linedUp());
        edits.putAll(
                new Shaping(edited(moment, edits)).moved(new Shaping.Handle(Shaping.Grip.BASE, 0), new Position(0, 0)));
        edits.putAll(new Shaping(edited(moment, edits))
                .moved(new Shaping.Handle(Shaping.Grip.MIDDLE, 0), new Position(-2, 9)));
        edits.putAll(new Shaping(edited(moment, edits))
                .moved(new Shaping.Handle(Shaping.Grip.SHOULDER, 0), new Position(-1, 2)));
        Trainee shaped = edited(moment, edits);
        double[] x = DoubleStream.of(-3, -2, -1, 2)
                .map(shaped.data().inputs().get(0)::scaled)
                .toArray();
        assertThat(Arrays.stream(shaped.predictor().predict(new double[][] {x})[0])
                        .map(shaped.data().target()::unscaled)
                        .toArray())
                .containsExactly(new double[] {0, 1, 2, 2}, within(1e-9));
    }

    @Test
    void editsAreDroppedWithTheShapeTheyWereMadeFor() {
        Experiment edited = moment("moons", "'hidden': [8]", 0)
                .experiment()
                .withRunner(4, runner -> runner.forkedAt(0, Map.of(40, 1.0)));
        Training training = (Training) edited.problem();
        Experiment penalised =
                edited.withProblem(training.with(training.network().with(Regularisation.L2, 0.1)));
        assertThat(Fits.run(penalised, 0).descent().theta[40]).isEqualTo(1);
        Experiment narrowed =
                edited.withProblem(training.with(training.network().with(Training.HIDDEN, List.of(2))));
        assertThat(Fits.run(narrowed, 0).descent().theta).hasSize(12);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            spirals  | 'hidden': [], 'features': ['inputs', 'squares', 'products', 'sines']
            wave     | 'hidden': [64, 3], 'init': 'zeros'
            hills    | 'hidden': [1], 'activation': 'gelu'
            penguins | 'hidden': [8], 'encoding': 'number'
            digits   | 'hidden': [32]
            moons    | 'hidden': [1], 'parameters': [1e300, 1e300, 0, 1e300, -1e300, 0, 0]
            """)
    void everyFigureDrawsTheSamePictureTwiceWithNoWindow(String data, String network) {
        Moment moment = moment(data, network, 5);
        List<Figure> figures = new ArrayList<>(
                List.of(new NetworkDiagram(moment, Optional.of(new Position(400, 190))), new ResultStrip(moment)));
        if (Trainee.selected(moment).orElseThrow().isSumOfCurves()) figures.add(new UnitCurves(moment));
        for (NetworkView.Charted charted : NetworkView.Charted.values()) {
            Settings view =
                    Settings.NONE.with(NetworkView.CHARTED, charted).with(NetworkView.CLOCK, NetworkView.Clock.EPOCH);
            figures.add(new NetworkChart(new Moment(moment.snapshot(), view)));
        }
        figures.add(new LandscapeFigure(moment, false));
        for (Figure figure : figures) {
            int[] pixels = Raster.of(figure, 800, 380, 1, Theme.DARK).pixels();
            assertThat(Arrays.stream(pixels).distinct().count()).isGreaterThan(20);
            assertThat(Arrays.equals(
                            pixels, Raster.of(figure, 800, 380, 1, Theme.DARK).pixels()))
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {440, 690})
    void theOpeningNetworkShowsEveryUnitAndLineOnAClassroomProjector(int width) {
        DiagramLayout layout = new DiagramLayout(trainee("spirals", "", 0), new Box(0, 0, width, 266));
        assertThat(layout.lines(1)).hasSize(16 * 16);
        for (int unit = 0; unit < 16; unit++) {
            Box tile = layout.unit(1, unit);
            assertThat(tile.width()).isGreaterThanOrEqualTo(20);
            for (int other = 0; other < unit; other++)
                assertThat(tile.overlap(layout.unit(1, other))).isZero();
            assertThat(layout.linkAt(tile.centerX(), tile.centerY())).contains(new Link(0, unit, Link.BIAS));
        }
    }

    @Test
    void aCategorysInputThatDoesNotFitKeepsItsValue() {
        assertThat(NetworkDiagram.shortened("Stadtteil = Mitte", 60)).isEqualTo("Mitte");
        assertThat(NetworkDiagram.shortened("Stadtteil = Mitte", 200)).isEqualTo("Stadtteil = Mitte");
    }
}
