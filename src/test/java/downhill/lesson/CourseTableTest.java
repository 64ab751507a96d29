package downhill.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CourseTableTest {
    @Test
    void theTeachingGuideListsTheCourseAsItIs() throws IOException {
        List<String> rows = new ArrayList<>();
        for (Course.Chapter chapter : Course.CHAPTERS) {
            for (String name : chapter.lessons()) {
                Lesson cover = Course.cover(name);
                String first = name.equals(chapter.lessons().get(0)) ? chapter.title() + " " : "";
                rows.add("| %s| %s (`%s`) | %s |".formatted(first, cover.title(), name, cover.summary()));
            }
        }
        assertThat(Files.readAllLines(Path.of("docs", "teaching.md")).stream()
                        .dropWhile(line -> !line.startsWith("| Chapter"))
                        .skip(2)
                        .takeWhile(line -> line.startsWith("|")))
                .containsExactlyElementsOf(rows);
    }
}
