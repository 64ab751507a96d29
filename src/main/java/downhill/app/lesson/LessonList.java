package downhill.app.lesson;

import downhill.app.view.Nodes;
import downhill.lesson.Course;
import downhill.lesson.Lesson;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The course, chapter by chapter. */
public final class LessonList extends BorderPane {
    private static final double CARD_WIDTH = 300;
    private static final double GAP = 10;

    public LessonList(Consumer<String> open, Runnable openOwn, Runnable close) {
        getStyleClass().add("stage");
        VBox chapters = Nodes.styled(new VBox(), "chapters");
        for (Course.Chapter chapter : Course.CHAPTERS) {
            TilePane cards = new TilePane(GAP, GAP);
            cards.prefTileWidthProperty().bind(widthProperty().map(width -> tileWidth(width.doubleValue() - 64)));
            chapter.lessons().forEach(name -> cards.getChildren().add(card(name, open)));
            chapters.getChildren().add(Nodes.column(Nodes.styled(new Label(chapter.title()), "heading"), cards));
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

    private static double tileWidth(double room) {
        double columns = Math.max(1, Math.floor(room / CARD_WIDTH));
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
