package downhill.autograd;

/** A matrix as a product reads it: as it is, or transposed without being copied. */
record Factor(Tensor tensor, boolean transposed) {
    static Factor of(Tensor tensor) {
        return new Factor(tensor, false);
    }

    Factor transpose() {
        return new Factor(tensor, !transposed);
    }

    int rows() {
        return transposed ? tensor.columns() : tensor.rows();
    }

    int columns() {
        return transposed ? tensor.rows() : tensor.columns();
    }

    double get(int row, int column) {
        return tensor.values[transposed ? column * tensor.columns() + row : row * tensor.columns() + column];
    }
}
