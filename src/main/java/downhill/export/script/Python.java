package downhill.export.script;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Values as Python writes them. */
final class Python {
    private Python() {}

    static String number(double value) {
        if (Double.isFinite(value))
            return Double.toString(value).replace(".0E", "e").replace('E', 'e');
        return Double.isNaN(value) ? "math.nan" : value > 0 ? "math.inf" : "-math.inf";
    }

    static String list(double... values) {
        return Arrays.stream(values).mapToObj(Python::number).collect(Collectors.joining(", ", "[", "]"));
    }

    /** Whatever could end the string, or hide in it, is escaped. */
    static String string(String text) {
        return text.codePoints()
                .mapToObj(c -> Character.isLetterOrDigit(c) || (c >= ' ' && c <= '~' && c != '"' && c != '\\')
                        ? Character.toString(c)
                        : String.format(Locale.ROOT, "\\U%08x", c))
                .collect(Collectors.joining("", "\"", "\""));
    }

    /** A constant that the script's {@code table} reads into a tensor. */
    static String table(String name, Stream<DoubleStream> rows) {
        return rows.map(row -> row.mapToObj(Double::toString).collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n", name + " = table(\"\"\"\n", "\n\"\"\")"));
    }
}
