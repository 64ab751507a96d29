package downhill.app.backprop;

import downhill.app.model.Bound;
import downhill.app.view.Nodes;
import downhill.text.Text;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;

/** For a surface that is a mean over samples, picks the one whose loss the graph shows. */
final class SampleChooser {
    private SampleChooser() {}

    static Node of(BackpropController controller) {
        ObservableValue<Integer> count = controller.samples.map(List::size);
        Bound<Integer> number = controller.sampleNumber();
        Button previous =
                Nodes.iconButton("backprop.sample.previous", Feather.CHEVRON_LEFT, () -> number.set(number.get() - 1));
        Button next =
                Nodes.iconButton("backprop.sample.next", Feather.CHEVRON_RIGHT, () -> number.set(number.get() + 1));
        previous.disableProperty().bind(number.value().map(now -> now <= 1));
        next.disableProperty().bind(count.flatMap(last -> number.value().map(now -> now >= last)));
        Label place = Nodes.label(count.flatMap(last -> number.value()
                .map(now -> now == 0 ? Text.of("backprop.sample.none") : Text.of("backprop.sample", now, last))));
        return Nodes.onlyIf(
                count.map(samples -> samples > 0),
                Nodes.row(Nodes.named("backprop-sample", place), Nodes.spacer(), previous, next));
    }
}
