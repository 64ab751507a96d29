package downhill.autograd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class WarmingKernelsTest {
    @Test
    void theBitsStayTheSameWhileTheVectorCodeWarmsUp() {
        double[] x = new SplittableRandom(1).doubles(100_003, -30, 30).toArray();
        double[] expected = new double[x.length];
        new PortableKernels().tanh(x, expected);
        Kernels kernels = new WarmingKernels();
        for (int call = 0; call < 100; call++) {
            double[] out = new double[x.length];
            kernels.tanh(x, out);
            assertThat(Arrays.mismatch(out, expected)).isEqualTo(-1);
        }
    }
}
