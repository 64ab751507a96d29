package downhill.lesson;

import downhill.setting.Choice;
import downhill.text.Text;
import downhill.text.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The lessons that come with the app: the files in {@code assets/lessons}, in the order of its index. */
public final class Course {
    public record Chapter(String key, List<String> lessons) {
        public String title() {
            return Text.of("lesson.chapter." + key);
        }
    }

    /** Each line of the index is a chapter's key and then its lessons. */
    public static final List<Chapter> CHAPTERS = TextFiles.asset("lessons/index.txt")
            .lines()
            .map(line -> List.of(line.split(":? +", -1)))
            .map(words -> new Chapter(words.getFirst(), words.subList(1, words.size())))
            .toList();

    public static final Choice<String> NAMES = new Choice<>(
            CHAPTERS.stream().flatMap(chapter -> chapter.lessons.stream()).toList(), name -> name);

    private Course() {}

    public static Lesson lesson(String name) {
        return LessonFile.parse(text(name), Path.of(""));
    }

    /** A lesson's title and summary, without its steps. */
    public static Lesson cover(String name) {
        return LessonFile.cover(text(name));
    }

    public static Optional<String> after(String name) {
        return NAMES.options().stream()
                .dropWhile(other -> !other.equals(name))
                .skip(1)
                .findFirst();
    }

    private static String text(String name) {
        return TextFiles.asset("lessons/" + NAMES.read(name) + LessonFile.EXTENSION);
    }
}
