package downhill.app.lesson;

import downhill.app.controller.RaceController;
import downhill.app.controller.ScreenController;
import downhill.app.controller.Transport;
import downhill.app.model.Speed;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.app.view.RaceScreen;
import downhill.app.view.TransportBar;
import downhill.figure.Typeset;
import downhill.lesson.LessonControl;
import downhill.lesson.LessonStep;
import downhill.lesson.Question;
import downhill.text.Numbers;
import downhill.text.Text;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A lesson step: its exhibits, the transport, and the strip with its words and controls. */
public final class LessonView extends BorderPane {
    private final LessonController controller;
    private final LessonHost host;

    public LessonView(LessonController controller, LessonHost host) {
        this.controller = controller;
        this.host = host;
        controller.scene.subscribe(this::show);
    }

    private void show(LessonController.Scene scene) {
        ScreenController screen = scene.screen();
        StackPane stage = new StackPane(new Exhibition(scene.step().show(), exhibit -> host.exhibit(exhibit, screen)));
        if (screen instanceof RaceController race) stage.getChildren().add(RaceScreen.notice(race.model().notice));
        stage.setMinSize(0, 0);
        Transport transport = screen.transport();
        Label length = Nodes.label(transport.playback().lastStep().map(last -> Numbers.count(last)), "muted", "length");
        VBox bottom = new VBox();
        ObservableValue<Boolean> working =
                Nodes.whileShown(bottom, host.presenting()).map(presenting -> !presenting);
        bottom.getChildren()
                .addAll(Nodes.onlyIf(working, new TransportBar(transport, length, Speed.ALL)), strip(scene, working));
        setCenter(stage);
        setBottom(bottom);
    }

    private Node strip(LessonController.Scene scene, ObservableValue<Boolean> working) {
        LessonStep step = scene.step();
        VBox strip = Nodes.styled(new VBox(), "strip");
        ObservableValue<LessonController.Phase> phase = Nodes.whileShown(strip, controller.phase);
        ObservableValue<Boolean> told = phase.flatMap(now -> Nodes.whileShown(strip, controller.altered)
                .map(altered -> now == LessonController.Phase.SEEN && !altered));
        Label words = Nodes.named(
                "lesson-text",
                Nodes.wrapped(Nodes.label(
                        told.map(now -> now && !step.outcome().isEmpty() ? step.outcome() : step.text()),
                        "strip-text")));
        Button keep = Nodes.button("present.keep", host::keepExperiment);
        keep.setTooltip(new Tooltip(Text.of("present.keep.help")));
        strip.getChildren()
                .addAll(
                        new StripHeader(
                                new SimpleStringProperty(controller.lesson.title()),
                                controller,
                                scene.screen().transport(),
                                host,
                                Nodes.iconButton("present.reset", Feather.ROTATE_CCW, controller::reset),
                                Nodes.onlyIf(working, keep),
                                Nodes.onlyIf(working, Nodes.iconButton("present.close", Feather.X, host::closeLesson))),
                        new StackPane(room(step.text()), room(step.outcome()), words));
        FlowPane tools = Nodes.styled(new FlowPane(), "strip-tools");
        if (!step.formula().isEmpty()) tools.getChildren().add(formula(step.formula()));
        Question question = step.question();
        if (question != null) tools.getChildren().add(answers(question, phase, told));
        for (LessonControl control : step.controls()) {
            Node node = KnobControl.of(control, controller.bound(control.knob()));
            tools.getChildren().add(Nodes.onlyIf(phase.map(now -> now != LessonController.Phase.ASKING), node));
        }
        if (!tools.getChildren().isEmpty()) strip.getChildren().add(tools);
        return strip;
    }

    /** Holds the room that a text will need, so that the stage does not jump when the outcome appears. */
    private static Node room(String text) {
        Label unseen = Nodes.wrapped(Nodes.styled(new Label(text), "strip-text"));
        unseen.setVisible(false);
        return unseen;
    }

    private static Node formula(String latex) {
        Typeset formula = new Typeset(latex, 16);
        return FigureView.fixed(formula, Math.min(formula.width() + 2, 600), Math.min(formula.height() + 2, 52))
                .described(latex);
    }

    private Node answers(
            Question question, ObservableValue<LessonController.Phase> phase, ObservableValue<Boolean> told) {
        HBox answers = Nodes.row();
        for (int i = 0; i < question.options().size(); i++) {
            int option = i;
            Button button = Nodes.named(
                    "answer-" + i, Nodes.styled(new Button(question.options().get(i)), "answer"));
            button.setMnemonicParsing(false);
            button.setOnAction(_ -> controller.predict(option));
            button.mouseTransparentProperty().bind(phase.map(now -> now != LessonController.Phase.ASKING));
            ObservableValue<Boolean> guessed =
                    Nodes.whileShown(button, controller.guess).map(guess -> guess == option);
            boolean right = option == question.answer();
            button.graphicProperty()
                    .bind(told.flatMap(known -> guessed.map(mine ->
                            known && (right || mine) ? new FontIcon(right ? Feather.CHECK : Feather.X) : null)));
            Nodes.flag(button, "chosen", guessed);
            Nodes.flag(button, "right", told.map(known -> known && right));
            Nodes.flag(button, "asking", phase.map(LessonController.Phase.ASKING::equals));
            answers.getChildren().add(button);
        }
        return answers;
    }
}
