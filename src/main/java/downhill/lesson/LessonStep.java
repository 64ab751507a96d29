package downhill.lesson;

import downhill.document.Document;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One screenful of a lesson.
 *
 * @param outcome what takes the text's place once the run has played; empty if the text stays
 * @param formula LaTeX, or empty
 * @param show what is on the stage
 * @param speed updates a second; 0 for a step that opens paused
 */
public record LessonStep(
        String text,
        String outcome,
        String formula,
        Document document,
        List<Exhibit> show,
        int speed,
        List<LessonControl> controls,
        @Nullable Question question) {}
