package downhill.data;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One row of a table's text, with the number of the line on which it starts. */
record Line(int number, List<String> cells) {
    private static final Pattern RULE = Pattern.compile("[-=+:| ]*(--|==)[-=+:| ]*|```\\w*");

    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    Stream<String> filled() {
        return cells.stream().filter(cell -> !cell.isEmpty());
    }

    /** Whether it holds nothing, or only a drawn rule or a code fence. */
    boolean isBlank() {
        for (String cell : cells) {
            if (!cell.isEmpty() && (cell.length() > 1000 || !RULE.matcher(cell).matches())) return false;
        }
        return true;
    }

    String excerpt() {
        return Note.excerpt(filled().collect(Collectors.joining(" ")));
    }
}
