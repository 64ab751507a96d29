package downhill.network;

import java.util.ArrayList;
import java.util.List;

/**
 * What a network's first layer sees of a row's scaled inputs.
 *
 * @param families in the order of their declaration, each at most once
 */
public record Features(int inputs, List<Feature> families) {
    /** One feature: a family applied to an input, or for a product to two. */
    public record Term(Feature family, int first, int second) {}

    public Features {
        families = families.stream().distinct().sorted().toList();
    }

    public static Features plain(int inputs) {
        return new Features(inputs, List.of(Feature.INPUTS));
    }

    public boolean isPlain() {
        return families.size() == 1 && families.getFirst() == Feature.INPUTS;
    }

    public long count() {
        return families.stream().mapToLong(family -> family.count(inputs)).sum();
    }

    public List<Term> terms() {
        List<Term> terms = new ArrayList<>();
        for (Feature family : families) {
            for (int i = 0; i < inputs; i++) {
                if (family != Feature.PRODUCTS) terms.add(new Term(family, i, i));
                else for (int j = i + 1; j < inputs; j++) terms.add(new Term(family, i, j));
            }
        }
        return terms;
    }

    /** Writes the terms of one row to {@code out}, from {@code at} on and {@code stride} apart. */
    static void write(Term[] terms, double[] row, double[] out, int at, int stride) {
        for (int i = 0; i < terms.length; i++) {
            double x = row[terms[i].first];
            out[at + i * stride] = switch (terms[i].family) {
                case INPUTS -> x;
                case SQUARES, PRODUCTS -> x * row[terms[i].second];
                case SINES -> StrictMath.sin(Math.PI * x);
            };
        }
    }
}
