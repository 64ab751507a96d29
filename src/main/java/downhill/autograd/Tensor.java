package downhill.autograd;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A matrix of float64 values that remembers how it was computed. A vector is one column, and a scalar is 1 × 1.
 *
 * <pre>
 * Tensor b = Tensor.variable(1, 2, 3);
 * Tensor length = b.transpose().matmul(b);
 * Tensor gradient = length.gradient(b); // (2, 4, 6)
 * </pre>
 *
 * A gradient is a tensor like any other, so it can be differentiated again. Tensors belong to one thread.
 */
public final class Tensor {
    /** Turns the gradient g at an operation's result into its share of the gradient at one input. */
    public interface Pullback {
        Tensor apply(Tensor g, Tensor result);
    }

    /** An input of an operation. No gradient flows along an edge without a pullback. */
    public record Edge(Tensor input, @Nullable Pullback pullback) {}

    /** Writes an operation's result from the current values of its inputs. */
    interface Forward {
        void into(double[] out);
    }

    final double[] values;
    final Forward forward;
    private final int rows;
    private final int columns;
    private final String operation;
    private final List<Edge> edges;
    private final boolean constant;

    private Tensor(String operation, int rows, int columns, Forward forward, List<Edge> edges, boolean constant) {
        this.operation = operation;
        this.rows = rows;
        this.columns = columns;
        this.forward = forward;
        this.edges = edges;
        this.constant = constant;
        values = new double[Math.multiplyExact(rows, columns)];
        forward.into(values);
    }

    /** A column whose values may be changed between replays. */
    public static Tensor variable(double... values) {
        return zeros(values.length, 1).set(values);
    }

    /** A matrix whose values may be changed between replays. */
    public static Tensor zeros(int rows, int columns) {
        return new Tensor("variable", rows, columns, _ -> {}, List.of(), false);
    }

    public static Tensor constant(double value) {
        return filled(1, 1, value);
    }

    public static Tensor filled(int rows, int columns, double value) {
        return new Tensor("constant", rows, columns, out -> Arrays.fill(out, value), List.of(), true);
    }

    static Tensor derived(String operation, int rows, int columns, Forward forward, Edge... edges) {
        boolean constant = true;
        for (Edge edge : edges) {
            constant &= edge.input.constant;
        }
        return new Tensor(operation, rows, columns, forward, List.of(edges), constant);
    }

    /** An operation whose result has the shape of its first input. */
    static Tensor elementwise(String operation, Forward forward, Edge... edges) {
        return derived(operation, edges[0].input.rows, edges[0].input.columns, forward, edges);
    }

    Edge pullback(Pullback pullback) {
        return new Edge(this, pullback);
    }

    Edge withoutGradient() {
        return new Edge(this, null);
    }

    /** Sets a variable, row by row. What was computed from it follows at the next {@link Plan#replay}. */
    public Tensor set(double... newValues) {
        if (constant || !edges.isEmpty() || newValues.length != values.length) {
            throw new IllegalArgumentException(
                    "cannot set a " + shape() + " " + operation + " to " + newValues.length + " values");
        }
        System.arraycopy(newValues, 0, values, 0, values.length);
        return this;
    }

    /** The live values, row by row: a replay overwrites them, and a variable's may be written in place. */
    public double[] values() {
        return values;
    }

    /** The value of a scalar. */
    public double value() {
        if (values.length != 1) {
            throw new IllegalStateException("a " + shape() + " tensor is not a scalar");
        }
        return values[0];
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public String operation() {
        return operation;
    }

    public List<Edge> edges() {
        return edges;
    }

    /** Whether no variable lies behind this tensor, so that a replay can skip it. */
    public boolean isConstant() {
        return constant;
    }

    /** The gradient of the sum of this tensor's elements with respect to {@code input}. */
    public Tensor gradient(Tensor input) {
        return gradients(List.of(input)).getFirst();
    }

    public List<Tensor> gradients(List<Tensor> inputs) {
        return Backward.gradients(this, inputs);
    }

    public Tensor plus(Tensor other) {
        return Shapes.broadcasting(this, other, Arithmetic::add);
    }

    public Tensor plus(double term) {
        return plus(constant(term));
    }

    public Tensor minus(Tensor other) {
        return Shapes.broadcasting(this, other, Arithmetic::subtract);
    }

    public Tensor minus(double term) {
        return minus(constant(term));
    }

    public Tensor times(Tensor other) {
        return Shapes.broadcasting(this, other, Arithmetic::multiply);
    }

    public Tensor times(double factor) {
        return times(constant(factor));
    }

    public Tensor over(Tensor other) {
        return Shapes.broadcasting(this, other, Arithmetic::divide);
    }

    public Tensor negate() {
        return Arithmetic.negate(this);
    }

    public Tensor pow(double exponent) {
        return Arithmetic.power(this, exponent);
    }

    public Tensor pow(Tensor exponent) {
        return exponent.constant && exponent.values.length == 1
                ? pow(exponent.value())
                : Shapes.broadcasting(this, exponent, Arithmetic::power);
    }

    public Tensor matmul(Tensor other) {
        return Products.matmul(this, other);
    }

    /** This matrix times x, plus the column {@code bias}: a network's layer, in one pass over memory. */
    public Tensor affine(Tensor x, Tensor bias) {
        return Products.affine(this, x, bias);
    }

    public Tensor transpose() {
        return Shapes.transpose(this);
    }

    public Tensor broadcastTo(int newRows, int newColumns) {
        return Shapes.broadcast(this, newRows, newColumns);
    }

    public Tensor sum() {
        return Shapes.sumTo(this, 1, 1);
    }

    /** A column that holds each row's sum. */
    public Tensor rowSums() {
        return Shapes.sumTo(this, rows, 1);
    }

    /** A row that holds each column's sum. */
    public Tensor columnSums() {
        return Shapes.sumTo(this, 1, columns);
    }

    public Tensor mean() {
        return sum().over(constant(values.length));
    }

    String shape() {
        return rows + " × " + columns;
    }

    @Override
    public String toString() {
        return Arrays.toString(values);
    }
}
