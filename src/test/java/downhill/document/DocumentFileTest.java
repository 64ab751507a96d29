package downhill.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import downhill.data.DataSource;
import downhill.experiment.BuiltInSurfaces;
import downhill.experiment.Experiment;
import downhill.experiment.Experiments;
import downhill.experiment.Run;
import downhill.experiment.Runner;
import downhill.figure.Moment;
import downhill.optimizer.Schedule;
import downhill.setting.Json;
import downhill.setting.Settings;
import downhill.text.InputException;
import downhill.text.TextFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DocumentFileTest {
    @TempDir
    Path folder;

    static Stream<Experiment> everyBuiltIn() {
        return Stream.concat(
                BuiltInSurfaces.NAMES.options().stream().map(BuiltInSurfaces::scene),
                DataSource.BUILT_IN.keys().stream()
                        .map(name -> Experiments.parse("{'data': {'name': '%s'}}".formatted(name))));
    }

    private static List<double[]> ends(Experiment experiment) {
        return experiment.runners().stream()
                .map(runner -> new Run(experiment, runner).advanceTo(30).descent().theta)
                .toList();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("everyBuiltIn")
    void whatIsSavedReplaysToTheSameBitsAndSavesAgainUnchanged(Experiment scene) throws IOException {
        Runner fork = scene.runners()
                .get(0)
                .forkedAt(7, Map.of(1, 0.1 + 0.2))
                .with(Schedule.SETTING, Settings.NONE.with(Schedule.DECAY, Schedule.Decay.EXPONENTIAL));
        RaceDocument saved =
                new RaceDocument(scene.adding(fork).withSeed(-3), Settings.NONE.with(Moment.SELECTED, 0), 12);
        Path file = folder.resolve("a.downhill");
        DocumentFile.write(saved, file);
        String text = Files.readString(file);

        RaceDocument opened = DocumentFile.readRace(file);
        assertThat(ends(opened.experiment())).containsExactlyElementsOf(ends(saved.experiment()));
        assertThat(opened.view()).isEqualTo(saved.view());
        assertThat(opened.playhead()).isEqualTo(12);
        DocumentFile.write(opened, file);
        assertThat(file).usingCharset(StandardCharsets.UTF_8).hasContent(text);
    }

    @Test
    void aSavedFileHoldsItsTableAndItsDefaults() throws IOException {
        Path table = Files.writeString(folder.resolve("t.csv"), "身高,kind\n1,a\n2.5,b\n3,a\n4,b\n");
        Path file = Files.writeString(folder.resolve("a.downhill"), "{\"data\": {\"file\": \"t.csv\"}}");
        RaceDocument before = DocumentFile.readRace(file);
        DocumentFile.write(before, file);
        Files.delete(table);
        assertThat(ends(DocumentFile.readRace(file).experiment())).containsExactlyElementsOf(ends(before.experiment()));
        assertThat(Files.readString(file))
                .contains("\"beta2\": 0.999", "\"activation\": \"relu\"", "\"validation\": 0.2");
    }

    @Test
    void aWriteThatFailsHalfwayLeavesTheOldFileWholeAndNoLitter() throws IOException {
        Path file = Files.writeString(folder.resolve("a.downhill"), "old");
        assertThatThrownBy(() -> TextFiles.writeAtomically(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("No space left");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.downhill");
    }

    @Test
    void textPastedFromAChatMayHaveWordsAroundIt() {
        RaceDocument sent = new RaceDocument(BuiltInSurfaces.scene("saddle"));
        Document received = DocumentFile.pasted("Try this:\n```json\n" + Json.write(sent.toJson()) + "\n```\nThanks!");
        assertThat(received.toJson()).isEqualTo(sent.toJson());
    }
}
