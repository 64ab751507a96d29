package downhill.document;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.experiment.BuiltInSurfaces;
import downhill.experiment.Experiment;
import downhill.experiment.Experiments;
import downhill.experiment.Run;
import downhill.setting.Json;
import downhill.setting.Settings;
import downhill.text.InputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Saved files with one thing changed either run, or are refused with the app's own message. */
class DocumentFuzzTest {
    private static final List<Object> ODDITIES = List.of(
            Json.Nothing.NULL,
            true,
            0,
            -1,
            1,
            3,
            0.5,
            1e-320,
            1e299,
            -1e299,
            2_147_483_647,
            1e10,
            "",
            "x",
            "1/0",
            "full",
            "adam",
            List.of(),
            List.of(0),
            List.of(1, 1),
            List.of(List.of(1, 2)),
            Map.of(),
            Map.of("en", 1));

    private static final List<String> SAVED = Stream.concat(
                    Stream.of("two-valleys", "tilted-bowl", "line-fit", "logistic")
                            .map(BuiltInSurfaces::scene),
                    Stream.of("xor", "blobs", "wave", "hills")
                            .map(name -> Experiments.parse("{'data': {'name': '%s', 'size': 30}}".formatted(name))))
            .map(scene -> scene.adding(scene.runners().get(0).forkedAt(1, Map.of(0, 1.0))))
            .<Document>map(RaceDocument::new)
            .map(document -> Json.write(document.toJson()))
            .collect(Collectors.collectingAndThen(Collectors.toCollection(ArrayList::new), all -> {
                all.add(Json.write(new BackpropDocument(Settings.NONE).toJson()));
                return all;
            }));

    @Property(seed = "1", tries = 2500)
    void onlyAnInputFaultComesOut(@ForAll long seed) {
        Random random = new Random(seed * 31 + 7);
        String text = Json.write(mutated(Json.parse(SAVED.get(random.nextInt(SAVED.size()))), random));
        try {
            Document document = DocumentFile.pasted(
                    random.nextInt(10) == 0 ? text.substring(0, random.nextInt(text.length() + 1)) : text);
            if (document instanceof RaceDocument race) {
                Experiment experiment = race.experiment();
                experiment.runners().forEach(runner -> new Run(experiment, runner).advanceTo(2));
            }
            assertThat(DocumentFile.pasted(Json.write(document.toJson())).toJson())
                    .as(text)
                    .isEqualTo(document.toJson());
        } catch (InputException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }

    private static Object mutated(Object json, Random random) {
        if (json instanceof Map<?, ?> object && !object.isEmpty() && random.nextInt(12) > 0) {
            Map<Object, Object> changed = new LinkedHashMap<>(object);
            List<Object> keys = new ArrayList<>(changed.keySet());
            // Most of what can go wrong is nested.
            keys.addAll(keys.stream()
                    .filter(key -> changed.get(key) instanceof Map || changed.get(key) instanceof List)
                    .toList());
            Object key = keys.get(random.nextInt(keys.size()));
            if (random.nextInt(8) == 0) changed.remove(key);
            else changed.put(key, mutated(changed.get(key), random));
            return changed;
        }
        if (json instanceof List<?> items && !items.isEmpty() && random.nextInt(5) > 0) {
            List<Object> changed = new ArrayList<>(items);
            int index = random.nextInt(items.size());
            changed.set(index, mutated(items.get(index), random));
            return changed;
        }
        return ODDITIES.get(random.nextInt(ODDITIES.size()));
    }
}
