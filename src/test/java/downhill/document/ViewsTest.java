package downhill.document;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.experiment.Experiment;
import downhill.experiment.Snapshot;
import downhill.export.Export;
import downhill.export.ExportOptions;
import downhill.export.Picture;
import downhill.setting.Choice;
import downhill.setting.Group;
import downhill.setting.Json;
import downhill.setting.Kind;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.text.InputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewsTest {
    /** Every view setting that is not a choice accepts one of these. */
    private static final List<?> VALUES = (List<?>) Json.parse("""
            [true, false, 2, 1, 20, "batch", [-1.5, 2], ["b", "w"], [[0.2, 0.2, 0.7, 0.8]]]""");

    /** As many as the longest choice has options. */
    private static final int ROUNDS = 5;

    @ParameterizedTest
    @ValueSource(strings = {"samples", "painted"})
    void noViewSettingChangesAResultWhetherItIsSavedOrDrawn(String name) {
        Experiment experiment = DocumentFile.readRace(FormatOneTest.FILES.resolve(name + DocumentFile.EXTENSION))
                .experiment()
                .withSteps(4);
        double[] plain = FormatOneTest.results(Snapshot.of(experiment, 4)).toArray();
        Group group = RaceDocument.viewGroup(experiment.problem());
        for (int round = 0; round < ROUNDS; round++) {
            Map<String, Object> view = new HashMap<>();
            for (Setting<?> member : group.members()) {
                List<?> values = values(member.kind());
                assertThat(values).as(member.key()).isNotEmpty().hasSizeLessThanOrEqualTo(ROUNDS);
                view.put(member.key(), values.get(round % values.size()));
            }
            RaceDocument document = (RaceDocument)
                    DocumentFile.pasted(Json.write(new RaceDocument(experiment, group.read(view), 4).toJson()));
            Snapshot shown = document.at(4).snapshot();
            for (Picture picture : Picture.of(document)) {
                Export export =
                        new Export(document, Settings.NONE.with(ExportOptions.FIGURE, picture), _ -> {}).knowing(shown);
                export.paper().within(160, 90).paint(export.figure());
            }
            assertThat(FormatOneTest.results(shown).toArray()).as("%s", view).containsExactly(plain);
            assertThat(FormatOneTest.results(document.at(4).snapshot()).toArray())
                    .as("%s", view)
                    .containsExactly(plain);
        }
    }

    private static List<?> values(Kind<?> kind) {
        return kind instanceof Choice<?> choice
                ? choice.keys()
                : VALUES.stream().filter(value -> accepts(kind, value)).toList();
    }

    private static boolean accepts(Kind<?> kind, Object value) {
        try {
            kind.read(value);
            return true;
        } catch (InputException refused) {
            return false;
        }
    }
}
