package downhill.figure.network;

import downhill.autograd.Tensor;
import downhill.data.Scaling;
import downhill.network.Mlp;
import downhill.surface.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The handles by which a fit with one input and one hidden layer is shaped by hand. Each unit adds v·f(wx + b) to the
 * output's bias. Positions are in the data's own units.
 */
public record Shaping(Trainee trainee) {
    public enum Grip {
        /** The output's bias, on which every curve stands. */
        BASE,
        /** Where wx + b is 0: it slides a curve sideways. */
        MIDDLE,
        /** Where wx + b is {@link #SHOULDER}: it sets a curve's width and height. */
        SHOULDER
    }

    public record Handle(Grip grip, int unit) {}

    /** Where a hard sigmoid has its upper corner, and a sigmoid has nearly levelled off. */
    private static final double SHOULDER = 3;

    private static final int MOST_UNITS = 16;

    public boolean isPossible() {
        return trainee.isSumOfCurves()
                && mlp().layers() == 2
                && mlp().features().isPlain()
                && units() <= MOST_UNITS
                && input().deviation() > 0
                && trainee.data().target().deviation() > 0;
    }

    public List<Handle> handles() {
        if (!isPossible()) return List.of();
        return Stream.concat(
                        Stream.of(new Handle(Grip.BASE, 0)),
                        IntStream.range(0, units())
                                .boxed()
                                .flatMap(unit ->
                                        Stream.of(new Handle(Grip.MIDDLE, unit), new Handle(Grip.SHOULDER, unit))))
                .toList();
    }

    public Position position(Handle handle) {
        Scaling target = trainee.data().target();
        if (handle.grip == Grip.BASE)
            return new Position(trainee.data().extents().get(0).at(0.02), target.unscaled(base()));
        double sum = handle.grip == Grip.MIDDLE ? 0 : SHOULDER;
        double x = (sum - value(bias(handle.unit))) / slope(handle.unit);
        return new Position(input().unscaled(x), target.unscaled(base() + value(height(handle.unit)) * activated(sum)));
    }

    /** The parameters, by index, that bring a handle to a position. */
    public Map<Integer, Double> moved(Handle handle, Position position) {
        int unit = handle.unit;
        double x = input().scaled(position.x());
        double y = trainee.data().target().scaled(position.y());
        return switch (handle.grip) {
            case BASE -> Map.of(mlp().biasIndex(1, 0), y);
            case MIDDLE -> Map.of(weight(unit), slope(unit), bias(unit), -slope(unit) * x);
            case SHOULDER -> {
                double middle = Math.max(scaledAt(-1), Math.min(scaledAt(2), -value(bias(unit)) / slope(unit)));
                double least = (scaledAt(1) - scaledAt(0)) / 500;
                double w = SHOULDER / Math.copySign(Math.max(least, Math.abs(x - middle)), x - middle);
                yield Map.of(
                        weight(unit), w, bias(unit), -w * middle, height(unit), (y - base()) / activated(SHOULDER));
            }
        };
    }

    /** A clean start: the units side by side across the input, each still flat. */
    public Map<Integer, Double> linedUp() {
        Map<Integer, Double> edits = new HashMap<>();
        edits.put(
                mlp().biasIndex(1, 0),
                trainee.data().target().scaled(trainee.data().targetExtent().at(0.5)));
        for (int unit = 0; unit < units(); unit++) {
            double middle = scaledAt(0.05 + 0.9 * (unit + 0.5) / units());
            double w = SHOULDER / (scaledAt(0.05 + 0.9 * (unit + 1) / units()) - middle);
            edits.putAll(Map.of(weight(unit), w, bias(unit), -w * middle, height(unit), 0.0));
        }
        return edits;
    }

    private double activated(double sum) {
        return mlp().activation().apply(Tensor.constant(sum)).value();
    }

    private double scaledAt(double share) {
        return input().scaled(trainee.data().extents().get(0).at(share));
    }

    /** A weight of 0 would leave its handles nowhere. */
    private double slope(int unit) {
        return value(weight(unit)) == 0 ? 1 : value(weight(unit));
    }

    private double base() {
        return value(mlp().biasIndex(1, 0));
    }

    private double value(int index) {
        return trainee.theta()[index];
    }

    private int weight(int unit) {
        return mlp().weightIndex(0, unit, 0);
    }

    private int bias(int unit) {
        return mlp().biasIndex(0, unit);
    }

    private int height(int unit) {
        return mlp().weightIndex(1, 0, unit);
    }

    private int units() {
        return mlp().widths().get(1);
    }

    private Scaling input() {
        return trainee.data().inputs().get(0);
    }

    private Mlp mlp() {
        return trainee.mlp();
    }
}
