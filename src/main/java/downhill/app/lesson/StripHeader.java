package downhill.app.lesson;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import downhill.app.controller.Transport;
import downhill.app.model.Bound;
import downhill.app.model.Playback;
import downhill.app.view.Controls;
import downhill.app.view.Nodes;
import downhill.text.Numbers;
import downhill.text.Text;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The first line of the strip under the stage: the title, the way through the slides, and the ways out. */
final class StripHeader extends HBox {
    private static final int MOST_DOTS = 8;

    StripHeader(ObservableValue<String> title, Slides slides, Transport transport, LessonHost host, Node... more) {
        getStyleClass().addAll("row", "strip-header");
        ObservableValue<Boolean> presenting = Nodes.whileShown(this, host.presenting());
        Button previous = Nodes.iconButton("present.previous", Feather.CHEVRON_LEFT, slides::previous);
        ObservableValue<Integer> index = Nodes.whileShown(this, slides.index());
        previous.disableProperty().bind(index.map(at -> at == 0));
        HBox paging = Nodes.row(
                previous, place(slides, index), Nodes.iconButton("present.next", Feather.CHEVRON_RIGHT, slides::next));
        MenuButton menu = Nodes.named("strip-menu", new MenuButton("", new FontIcon(Feather.MORE_HORIZONTAL)));
        menu.setAccessibleText(Text.of("present.more"));
        menu.setPopupSide(Side.TOP);
        menu.getItems()
                .addAll(
                        Controls.checkItem(
                                Text.of("present.pointer"),
                                new Bound<>(Nodes.whileShown(this, host.pointing()), host.pointing()::set)),
                        Nodes.item(Text.of("present.keys"), host::listKeys),
                        Nodes.item(
                                Text.of("present.leave"),
                                () -> host.presenting().set(false)));
        // The stylesheet's larger type would come too late for placing the menu above its button.
        menu.getItems().forEach(item -> item.setStyle("-fx-font-size: 20px"));
        getChildren()
                .addAll(Nodes.label(title, "strip-title"), Nodes.spacer(), Nodes.onlyIf(presenting, player(transport)));
        if (slides.count() > 1 || more.length > 0) getChildren().add(Nodes.unsqueezed(paging));
        getChildren().addAll(more);
        getChildren().add(Nodes.onlyIf(presenting, Nodes.styled(menu, Tweaks.NO_ARROW)));
    }

    /** While presenting, this is all that is left of the transport. */
    private Node player(Transport transport) {
        Playback playback = transport.playback();
        Button play = Nodes.styled(Nodes.iconButton("present.play", Feather.PLAY, transport::toggle), Styles.ACCENT);
        play.graphicProperty()
                .bind(playback.playing()
                        .map(playing -> Nodes.styled(new StackPane(), playing ? "pause-sign" : "play-sign")));
        Label step = Nodes.label(
                Nodes.whileShown(this, playback.shown()).map(shown -> Text.of("present.step", Numbers.count(shown))),
                "muted");
        return Nodes.unsqueezed(Nodes.row(step, play));
    }

    private static Node place(Slides slides, ObservableValue<Integer> index) {
        if (slides.count() > MOST_DOTS) return Nodes.label(index.map(at -> (at + 1) + " / " + slides.count()), "muted");
        HBox dots = Nodes.styled(new HBox(), "dots");
        for (int i = 0; i < slides.count(); i++) {
            int slide = i;
            Button dot = Nodes.styled(new Button(), "dot");
            dot.setAccessibleText(Text.of("present.slide", slide + 1, slides.count()));
            dot.setOnAction(_ -> slides.goTo(slide));
            Nodes.flag(dot, "chosen", index.map(at -> at == slide));
            Nodes.flag(dot, "passed", index.map(at -> at > slide));
            dots.getChildren().add(dot);
        }
        return dots;
    }
}
