package downhill.lesson;

import java.util.List;

/** A few steps that make one point. */
public record Lesson(String title, String summary, List<LessonStep> steps) {}
