package downhill.autograd;

/**
 * The few loops that the JIT cannot vectorise by itself. All implementations give the same bits: they multiply and
 * then add, in index order, whatever the width of the processor's vectors.
 */
sealed interface Kernels permits PortableKernels, VectorKernels, WarmingKernels {
    @SuppressWarnings("ClassInitializationDeadlock") // Without default methods, a subclass does not initialise this.
    Kernels FASTEST = VectorModule.load() ? new WarmingKernels() : new PortableKernels();

    /** Computes AB, with {@code bias[i]} added to row i. */
    Tensor.Forward product(Factor a, Factor b, double[] bias);

    void exp(double[] x, double[] out);

    void tanh(double[] x, double[] out);

    /** 0 where the condition is at most 0, and x elsewhere. */
    void gate(double[] x, double[] condition, double[] out);

    boolean allFinite(double[] x);
}
