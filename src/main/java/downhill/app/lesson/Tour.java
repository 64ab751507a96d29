package downhill.app.lesson;

import downhill.app.controller.ScreenController;
import downhill.app.view.Nodes;
import downhill.lesson.Exhibit;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;

/** A screen presented without a lesson: a few large views of it, to page through. */
public final class Tour extends BorderPane implements Slides {
    private final ObjectProperty<Integer> index = new SimpleObjectProperty<>(0);
    private final List<List<Exhibit>> views;

    public Tour(ObservableValue<String> title, ScreenController screen, LessonHost host) {
        views = Exhibit.tour(screen.document().getValue());
        Map<Exhibit, Node> built = new EnumMap<>(Exhibit.class);
        index.subscribe(at -> setCenter(new Exhibition(
                views.get(at), exhibit -> built.computeIfAbsent(exhibit, _ -> host.exhibit(exhibit, screen)))));
        setBottom(Nodes.styled(new VBox(new StripHeader(title, this, screen.transport(), host)), "strip"));
    }

    @Override
    public ObservableValue<Integer> index() {
        return index;
    }

    @Override
    public int count() {
        return views.size();
    }

    @Override
    public void goTo(int view) {
        index.set(view);
    }
}
