package downhill.app;

import static downhill.app.Offscreen.onWindow;
import static downhill.app.Offscreen.run;

import downhill.app.lesson.LessonController;
import downhill.app.model.Preferred;
import downhill.lesson.Course;
import downhill.lesson.Lesson;
import downhill.lesson.LessonStep;
import downhill.text.Language;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javafx.stage.Stage;
import javax.imageio.ImageIO;
import org.testfx.util.WaitForAsyncUtils;

/**
 * Renders every step of the named lessons, or of all, as a projector shows it at 1024 × 768, into
 * {@code target/lessons}, and names each label that is cut short. An argument may also be a language's tag, or
 * {@code desk} for the window when it is not presenting.
 */
public final class ContactSheets {
    private static final int WIDTH = 1024;
    private static final int HEIGHT = 768;
    private static final int COLUMNS = 3;

    private ContactSheets() {}

    public static void main(String[] arguments) throws Exception {
        Offscreen.start(WIDTH, HEIGHT);
        List<String> words = List.of(arguments);
        Workspace workspace = onWindow(Workspace::new);
        Stage stage = onWindow(Stage::new);
        Path home = Files.createTempDirectory("downhill");
        Classroom classroom =
                onWindow(() -> MainWindow.show(stage, workspace, new Home(home)).classroom());
        run(() -> classroom.presenting().set(!words.contains("desk")));
        for (Language language : chosen(List.of(Language.values()), Language::tag, words)) {
            run(() -> workspace.preferred(Preferred.LANGUAGE).set(language));
            for (String name : chosen(Course.NAMES.options(), each -> each, words)) {
                save(
                        pictures(name, stage, classroom),
                        Path.of("target", "lessons", name + "." + language.tag() + ".png"));
            }
        }
        System.exit(0);
    }

    private static <T> List<T> chosen(List<T> all, Function<T, String> name, List<String> words) {
        List<T> named =
                all.stream().filter(each -> words.contains(name.apply(each))).toList();
        return named.isEmpty() ? all : named;
    }

    /** Each step at its end, and before that as it asks its question. */
    private static List<BufferedImage> pictures(String name, Stage stage, Classroom classroom) throws Exception {
        Lesson lesson = Course.lesson(name);
        run(classroom::closeLesson);
        run(() -> classroom.open(name));
        WaitForAsyncUtils.waitFor(
                60, TimeUnit.SECONDS, () -> onWindow(() -> classroom.lesson().isPresent()));
        LessonController controller = classroom.lesson().orElseThrow();
        List<BufferedImage> pictures = new ArrayList<>();
        for (int i = 0; i < lesson.steps().size(); i++) {
            int index = i;
            LessonStep step = lesson.steps().get(i);
            run(() -> controller.goTo(index));
            if (step.question() != null) pictures.add(picture(name + " " + (i + 1), stage, controller));
            if (step.speed() > 0) run(() -> controller.screen().transport().seek(Integer.MAX_VALUE));
            pictures.add(picture(name + " " + (i + 1), stage, controller));
        }
        return pictures;
    }

    private static BufferedImage picture(String place, Stage stage, LessonController controller) throws Exception {
        BufferedImage picture = Offscreen.picture(stage, controller.screen());
        onWindow(() -> WindowTest.clipped(stage.getScene()))
                .forEach(text -> System.out.println(place + ": cut short: " + text));
        return picture;
    }

    private static void save(List<BufferedImage> pictures, Path file) throws IOException {
        int rows = (pictures.size() + COLUMNS - 1) / COLUMNS;
        BufferedImage sheet = new BufferedImage(COLUMNS * (WIDTH + 8), rows * (HEIGHT + 8), BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < pictures.size(); i++) {
            sheet.getGraphics().drawImage(pictures.get(i), i % COLUMNS * (WIDTH + 8), i / COLUMNS * (HEIGHT + 8), null);
        }
        Files.createDirectories(file.getParent());
        ImageIO.write(sheet, "png", file.toFile());
    }
}
