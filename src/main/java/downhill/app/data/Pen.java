package downhill.app.data;

import downhill.app.model.Bound;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.figure.Box;
import downhill.figure.data.DataView;
import downhill.figure.data.DigitPad;
import downhill.figure.data.Sketch;
import downhill.setting.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;

/** Draws on the digit pad, and holds the pad's buttons. */
final class Pen extends HBox {
    private final Bound<List<List<Double>>> strokes;
    private final FigureView map;
    private boolean down;

    Pen(Bound<Settings> view, FigureView map, ObservableValue<Boolean> active) {
        this.map = map;
        strokes = Bound.of(view, DataView.STROKES);
        getStyleClass().addAll("row", "tools");
        Bound<Integer> example = Bound.of(view, DataView.EXAMPLE);
        Button clear = Nodes.button("fit.clear", () -> strokes.set(List.of()));
        clear.disableProperty().bind(strokes.value().map(List::isEmpty));
        getChildren().addAll(clear, Nodes.button("fit.nextExample", () -> {
            strokes.set(List.of());
            example.set(example.get() + 1);
        }));
        map.addEventHandler(MouseEvent.MOUSE_PRESSED, press -> {
            down = active.getValue()
                    && DigitPad.pad(map.bounds()).contains(press.getX(), press.getY())
                    && strokes.get().size() < Sketch.MOST_STROKES;
            if (down)
                strokes.set(Stream.concat(strokes.get().stream(), Stream.of(point(press)))
                        .toList());
        });
        map.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::extend);
    }

    private void extend(MouseEvent drag) {
        List<List<Double>> all = new ArrayList<>(strokes.get());
        if (!down || all.isEmpty() || all.getLast().size() >= Sketch.LONGEST) return;
        all.add(Stream.concat(all.removeLast().stream(), point(drag).stream()).toList());
        strokes.set(List.copyOf(all));
    }

    private List<Double> point(MouseEvent event) {
        Box pad = DigitPad.pad(map.bounds());
        return Stream.of((event.getX() - pad.x()) / pad.width(), (event.getY() - pad.y()) / pad.height())
                .map(share -> Math.rint(1000 * Math.clamp(share, 0, 1)) / 1000)
                .toList();
    }
}
