package downhill.app.lesson;

import downhill.app.view.Nodes;
import downhill.lesson.Course;
import downhill.lesson.Lesson;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The course, chapter by chapter. */
public final class LessonList extends BorderPane {
    private static final double CARD_WIDTH = 290;

    public LessonList(Consumer<String> open, Runnable openOwn, Runnable close) {
        getStyleClass().add("stage");
        HBox chapters = Nodes.styled(new HBox(), "chapters");
        List<Node> sections =
                Course.CHAPTERS.stream().map(chapter -> section(chapter, open)).toList();
        widthProperty()
                .map(width -> (int) Math.max(1, Math.min(sections.size(), (width.doubleValue() - 52) / CARD_WIDTH)))
                .subscribe(count -> chapters.getChildren().setAll(columns(sections, count)));
        setTop(Nodes.styled(
                Nodes.row(
                        Nodes.label("present.lessons", "strip-title"),
                        Nodes.label("present.lessons.about", "muted"),
                        Nodes.spacer(),
                        Nodes.button("present.openOwn", openOwn),
                        Nodes.iconButton("window.close", Feather.X, close)),
                "list-header"));
        setCenter(Nodes.scrolling(chapters));
    }

    /** In the course's order, with about as many lessons in each column. */
    private static List<Node> columns(List<Node> sections, int count) {
        Map<Integer, VBox> columns = new TreeMap<>();
        int before = 0;
        for (int i = 0; i < sections.size(); i++) {
            int size = Course.CHAPTERS.get(i).lessons().size();
            int place =
                    (2 * before + size) * count / (2 * Course.NAMES.options().size());
            columns.computeIfAbsent(place, _ -> Nodes.growing(new VBox()))
                    .getChildren()
                    .add(sections.get(i));
            before += size;
        }
        return List.copyOf(columns.values());
    }

    private static Node section(Course.Chapter chapter, Consumer<String> open) {
        VBox section = Nodes.column(Nodes.styled(new Label(chapter.title()), "heading"));
        chapter.lessons().forEach(name -> section.getChildren().add(card(name, open)));
        return section;
    }

    private static Node card(String name, Consumer<String> open) {
        Lesson cover = Course.cover(name);
        Label number =
                Nodes.styled(new Label(Integer.toString(Course.NAMES.options().indexOf(name) + 1)), "lesson-number");
        HBox face = Nodes.row(
                Nodes.unsqueezed(number),
                new VBox(
                        2,
                        Nodes.styled(new Label(cover.title()), "strong"),
                        Nodes.wrapped(Nodes.styled(new Label(cover.summary()), "hint"))));
        Button card = Nodes.named("lesson-" + name, Nodes.styled(new Button("", face), "lesson-card"));
        face.prefWidthProperty().bind(card.widthProperty().map(width -> width.doubleValue() - 24));
        card.setMaxWidth(Double.MAX_VALUE);
        card.setAccessibleText(cover.title());
        card.setAccessibleHelp(cover.summary());
        card.setOnAction(_ -> open.accept(name));
        return card;
    }
}
