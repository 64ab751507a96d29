package downhill.app.lesson;

import downhill.app.view.Nodes;
import downhill.lesson.Course;
import downhill.lesson.Lesson;
import java.util.function.Consumer;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The course, chapter by chapter. */
public final class LessonList extends BorderPane {
    private static final double CARD_WIDTH = 290;
    private static final double GAP = 16;

    public LessonList(Consumer<String> open, Runnable openOwn, Runnable close) {
        getStyleClass().add("stage");
        FlowPane chapters = Nodes.styled(new FlowPane(GAP, 2 * GAP), "chapters");
        chapters.setRowValignment(VPos.TOP);
        for (Course.Chapter chapter : Course.CHAPTERS) {
            VBox column = Nodes.column(Nodes.styled(new Label(chapter.title()), "heading"));
            column.prefWidthProperty().bind(widthProperty().map(width -> columnWidth(width.doubleValue() - 52)));
            chapter.lessons().forEach(name -> column.getChildren().add(card(name, open)));
            chapters.getChildren().add(column);
        }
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

    private static double columnWidth(double room) {
        double columns = Math.max(1, Math.min(Course.CHAPTERS.size(), Math.floor(room / CARD_WIDTH)));
        return Math.max(1, Math.floor((room + GAP) / columns - GAP));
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
        card.setOnAction(event -> open.accept(name));
        return card;
    }
}
