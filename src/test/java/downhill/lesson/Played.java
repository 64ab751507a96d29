package downhill.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import downhill.analysis.Swarm;
import downhill.backprop.Backprop;
import downhill.backprop.Circuit;
import downhill.document.BackpropDocument;
import downhill.document.Document;
import downhill.document.RaceDocument;
import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.figure.surface.SurfaceView;
import downhill.surface.Position;
import downhill.surface.Scenes;
import downhill.surface.Surface;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A step of a built-in lesson about a surface or a graph, for a test to play as a learner would. */
record Played(LessonStep step, Document document) {
    /** Steps count from 1, as learners count them. */
    static Played step(String lesson, int number) {
        LessonStep step = Course.lesson(lesson).steps().get(number - 1);
        return new Played(step, step.document());
    }

    String answer() {
        return step.question().options().get(step.question().answer());
    }

    /** With the option of this label picked on the step's control. */
    Played pick(String label) {
        return slide(step.controls().get(0).options().stream()
                .filter(option -> option.label().equals(label))
                .findFirst()
                .orElseThrow()
                .value());
    }

    Played slide(Object value) {
        return new Played(step, step.controls().get(0).knob().turned(document, value));
    }

    Experiment experiment() {
        return ((RaceDocument) document).experiment();
    }

    Surface surface() {
        return (Surface) experiment().problem();
    }

    private Played with(Experiment changed) {
        return new Played(step, ((RaceDocument) document).with(changed));
    }

    /** The step as written, and then under the seeds that follow its own. */
    List<Played> seeds(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> with(experiment().withSeed(experiment().seed() + i)))
                .toList();
    }

    /** The step as written, and from four starts around its own. */
    List<Played> jittered(double reach) {
        return Stream.of(
                        new Position(0, 0),
                        new Position(1, 1),
                        new Position(1, -1),
                        new Position(-1, 1),
                        new Position(-1, -1))
                .map(way -> surface().with(Surface.START, surface().start().plus(reach, way)))
                .map(moved -> with(experiment().withProblem(moved)))
                .toList();
    }

    /** Where a runner is at each step, from 0 to the last. */
    List<Position> path(int runner) {
        Run run = Scenes.run(experiment(), runner);
        return IntStream.rangeClosed(0, experiment().steps())
                .mapToObj(at -> Position.of(run.advanceTo(at).descent().theta))
                .toList();
    }

    Position end(int runner) {
        return Scenes.end(experiment(), runner);
    }

    List<Double> losses(int runner) {
        return Arrays.stream(surface().landscape().heights(path(runner)))
                .boxed()
                .toList();
    }

    double endLoss(int runner) {
        return surface().landscape().height(end(runner));
    }

    /** How far each update moves. */
    List<Double> strides(int runner) {
        List<Position> path = path(runner);
        return IntStream.range(1, path.size())
                .mapToObj(at -> distance(path.get(at - 1), path.get(at)))
                .toList();
    }

    int stepsUntil(int runner, Predicate<Position> goal) {
        return (int) path(runner).stream().takeWhile(goal.negate()).count();
    }

    /** Where the runs of the step's swarm end. */
    List<Position> swarm() {
        SurfaceView view = new SurfaceView(surface(), ((RaceDocument) document).view());
        Swarm swarm = Swarm.of(
                experiment(),
                experiment().runners().get(0),
                view.get(SurfaceView.RUNS),
                view.get(SurfaceView.SCATTERED),
                _ -> {});
        return IntStream.range(0, swarm.size())
                .mapToObj(run -> swarm.position(run, swarm.steps()))
                .toList();
    }

    /** The root of the mean squared distance of the swarm's runs from a point. */
    double spreadAround(Position centre) {
        return Math.sqrt(swarm().stream()
                .mapToDouble(at -> Math.pow(distance(at, centre), 2))
                .average()
                .orElseThrow());
    }

    Backprop graph() {
        return ((BackpropDocument) document).state();
    }

    double value(String name) {
        return graph().passes().value(node(name));
    }

    double gradient(String name) {
        return graph().passes().gradient(node(name));
    }

    private int node(String name) {
        return graph().circuit().gates().stream()
                .map(Circuit.Gate::name)
                .toList()
                .indexOf(name);
    }

    static double distance(Position from, Position to) {
        return Math.hypot(to.x() - from.x(), to.y() - from.y());
    }

    static void assertNear(Position at, double x, double y, double tolerance) {
        assertThat(at.toArray()).containsExactly(new double[] {x, y}, within(tolerance));
    }
}
