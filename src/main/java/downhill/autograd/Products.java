package downhill.autograd;

/** The matrix product. For C = AB and G = ∂L/∂C, ∂L/∂A = G Bᵀ and ∂L/∂B = Aᵀ G. */
final class Products {
    private Products() {}

    static Tensor matmul(Tensor a, Tensor b) {
        return product("matmul", a, b, new double[a.rows()]);
    }

    static Tensor affine(Tensor a, Tensor b, Tensor bias) {
        if (bias.rows() != a.rows() || bias.columns() != 1) {
            throw new IllegalArgumentException("a " + bias.shape() + " bias does not fit " + a.shape() + " weights");
        }
        return product("affine", a, b, bias.values, bias.pullback((g, y) -> g.rowSums()));
    }

    private static Tensor product(String name, Tensor a, Tensor b, double[] bias, Tensor.Edge... more) {
        if (a.columns() != b.rows()) {
            throw new IllegalArgumentException("cannot multiply " + a.shape() + " by " + b.shape());
        }
        Tensor.Edge[] edges = new Tensor.Edge[2 + more.length];
        edges[0] = a.pullback((g, y) -> matmul(g, b.transpose()));
        edges[1] = b.pullback((g, y) -> matmul(a.transpose(), g));
        System.arraycopy(more, 0, edges, 2, more.length);
        return Tensor.derived(name, a.rows(), b.columns(), Kernels.FASTEST.product(a, b, bias), edges);
    }
}
