package downhill.app.networks;

import downhill.analysis.Diagnosis;
import downhill.analysis.Examination;
import downhill.app.model.Derived;
import downhill.app.view.Nodes;
import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.figure.Moment;
import downhill.figure.network.NetworkView;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The answer to "why is it stuck?" for the selected runner at the step that is shown. */
final class DiagnosisView extends VBox {
    private record Case(Experiment experiment, int lane, int step) {}

    private record Report(double progress, @Nullable Diagnosis diagnosis) {}

    DiagnosisView(NetworkController controller) {
        getStyleClass().add("diagnosis");
        ObservableValue<Moment> moment = controller.moment();
        ObservableValue<Case> asked =
                moment.map(now -> now.view().get(NetworkView.INSIDE) == NetworkView.Inside.DIAGNOSIS
                        ? now.selected()
                                .map(runner -> new Case(
                                        now.experiment(),
                                        runner.runner().lane(),
                                        now.snapshot().step()))
                                .orElse(null)
                        : null);
        ObservableValue<Report> report = Derived.<Case, Report>gradually(asked, which -> {
                    Progress runner = moment.getValue().selected().orElseThrow();
                    return publish -> {
                        publish.accept(new Report(0, null));
                        publish.accept(new Report(
                                1,
                                Examination.of(
                                        which.experiment, runner, share -> publish.accept(new Report(share, null)))));
                    };
                })
                .map(result -> result.current() ? result.value() : null)
                .orElse(new Report(0, null));
        ProgressBar bar = new ProgressBar();
        bar.progressProperty().bind(report.map(Report::progress));
        Node waiting = Nodes.row(
                Nodes.label("diagnosis.working", "muted"),
                bar,
                Nodes.button(
                        "diagnosis.cancel",
                        () -> controller.view(NetworkView.INSIDE).set(NetworkView.Inside.DIAGRAM)));
        report.map(Report::diagnosis)
                .subscribe(diagnosis -> getChildren().setAll(diagnosis == null ? List.of(waiting) : lines(diagnosis)));
    }

    private static List<Node> lines(Diagnosis diagnosis) {
        VBox evidence = Nodes.styled(Nodes.column(Nodes.label("diagnosis.evidence", "hint")), "card-like", "evidence");
        diagnosis.evidence().forEach(line -> evidence.getChildren().add(Nodes.wrapped(new Label(line))));
        return List.of(
                Nodes.named(
                        "finding",
                        Nodes.wrapped(Nodes.styled(new Label(diagnosis.finding().title()), "finding"))),
                Nodes.wrapped(new Label(diagnosis.advice())),
                evidence);
    }
}
