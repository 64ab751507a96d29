package downhill.optimizer;

/** Measurements of flat parameter vectors. */
public final class Vectors {
    private Vectors() {}

    public static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) sum += a[i] * b[i];
        return sum;
    }

    public static double norm(double[] a) {
        return Math.sqrt(dot(a, a));
    }

    public static double distance(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) sum += (a[i] - b[i]) * (a[i] - b[i]);
        return Math.sqrt(sum);
    }

    /** a ← a + factor · b. */
    public static void addScaled(double[] a, double factor, double[] b) {
        for (int i = 0; i < a.length; i++) a[i] += factor * b[i];
    }

    public static boolean isFinite(double[] a) {
        // Every step asks this. A sum is finite only if all its terms are, so one test can clear four values.
        int i = 0;
        while (i + 3 < a.length && Double.isFinite(a[i] + a[i + 1] + (a[i + 2] + a[i + 3]))) i += 4;
        for (; i < a.length; i++) {
            if (!Double.isFinite(a[i])) return false;
        }
        return true;
    }
}
