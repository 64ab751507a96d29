package downhill.autograd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import downhill.cli.Invocation;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the JIT has learnt about the Vector API's own methods depends on what ran before, so no kernel may need it. */
class CompiledKernelsTest {
    private static final int SIZE = 32;
    private static final int MOST_CALLS = 30_000;

    @Test
    void everyKernelKeepsItsVectorsOffTheHeapWithoutATypeProfile() throws Exception {
        assumeTrue(VectorKernels.LANES > 2, "x86 has no masks for two lanes");
        List<String> options = List.of("--add-modules=jdk.incubator.vector", "-XX:-UseTypeProfile", "-Xbatch");
        Invocation done = Invocation.awaited(Invocation.start(CompiledKernelsTest.class, options));
        assertThat(done.out().lines())
                .as(done.err())
                .containsExactly("product 0", "transposed 0", "thin 0", "exp 0", "tanh 0", "gate 0", "finite 0");
    }

    public static void main(String[] unused) {
        Kernels kernels = new VectorKernels();
        Factor square = Factor.of(Tensor.filled(SIZE, SIZE, 0.5));
        double[] x = square.tensor().values;
        double[] bias = new double[SIZE];
        printBytes("product", kernels.product(square, square, bias));
        printBytes("transposed", kernels.product(square.transpose(), square.transpose(), bias));
        printBytes("thin", kernels.product(Factor.of(Tensor.filled(1, SIZE, 1)), square, bias));
        printBytes("exp", out -> kernels.exp(x, out));
        printBytes("tanh", out -> kernels.tanh(x, out));
        printBytes("gate", out -> kernels.gate(x, x, out));
        printBytes("finite", kernels::allFinite);
    }

    /** Prints what a call allocates, once that is nothing or the JIT has had every chance. */
    private static void printBytes(String name, Tensor.Forward kernel) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        double[] out = new double[SIZE * SIZE];
        long bytes = Long.MAX_VALUE;
        for (int call = 0; call < MOST_CALLS && bytes > 0; call++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            kernel.into(out);
            bytes = threads.getCurrentThreadAllocatedBytes() - before;
        }
        System.out.println(name + " " + bytes);
    }
}
