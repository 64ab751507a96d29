package downhill.autograd;

/** The matrix product. For C = AB and G = ∂L/∂C, ∂L/∂A = G Bᵀ and ∂L/∂B = Aᵀ G. */
final class Products {
    private Products() {}

    static Tensor matmul(Tensor a, Tensor b) {
        return matmul(Factor.of(a), Factor.of(b));
    }

    static Tensor affine(Tensor a, Tensor b, Tensor bias) {
        if (bias.rows() != a.rows() || bias.columns() != 1) {
            throw new IllegalArgumentException("a " + bias.shape() + " bias does not fit " + a.shape() + " weights");
        }
        return product("affine", Factor.of(a), Factor.of(b), bias.values, bias.pullback((g, _) -> g.rowSums()));
    }

    private static Tensor matmul(Factor a, Factor b) {
        return product("matmul", a, b, new double[a.rows()]);
    }

    private static Tensor product(String name, Factor a, Factor b, double[] bias, Tensor.Edge... more) {
        if (a.columns() != b.rows()) {
            throw new IllegalArgumentException("cannot multiply " + a.tensor().shape() + " by "
                    + b.tensor().shape());
        }
        Tensor.Edge[] edges = new Tensor.Edge[2 + more.length];
        edges[0] = a.tensor().pullback((g, _) -> gradientAt(a, Factor.of(g), b.transpose()));
        edges[1] = b.tensor().pullback((g, _) -> gradientAt(b, a.transpose(), Factor.of(g)));
        System.arraycopy(more, 0, edges, 2, more.length);
        return Tensor.derived(name, a.rows(), b.columns(), Kernels.FASTEST.product(a, b, bias), edges);
    }

    /** If a factor's gradient is LR, that of the tensor which it transposes is (LR)ᵀ = Rᵀ Lᵀ. */
    private static Tensor gradientAt(Factor factor, Factor left, Factor right) {
        return factor.transposed() ? matmul(right.transpose(), left.transpose()) : matmul(left, right);
    }
}
