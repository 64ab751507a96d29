package downhill.setting;

import downhill.text.InputException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A JSON object whose keys are known settings. */
public record Group(List<Setting<?>> members) implements Kind<Settings> {
    public static Group of(Setting<?>... members) {
        return new Group(List.of(members));
    }

    public Group and(List<? extends Setting<?>> more) {
        return new Group(
                Stream.<Setting<?>>concat(members.stream(), more.stream()).toList());
    }

    @Override
    public Settings read(Object json) {
        if (!(json instanceof Map<?, ?> object)) throw Kind.expected(json, "input.object");
        Map<String, Object> values = new HashMap<>();
        object.forEach((key, value) -> {
            Setting<?> member = member(key.toString());
            try {
                values.put(member.key(), member.kind().read(value));
            } catch (InputException e) {
                throw e.under(member.key());
            }
        });
        return new Settings(values);
    }

    public Setting<?> member(String key) {
        return members.stream()
                .filter(member -> member.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "input.unknownKey",
                        key,
                        members.stream().map(Setting::key).collect(Collectors.joining(", "))));
    }

    /** The same values, with each default spelt out that is not just empty. */
    public Settings filled(Settings settings) {
        Map<String, Object> defaults = new HashMap<>();
        for (Setting<?> member : members) {
            Object fallback = member.fallback();
            if (!List.of("", List.of(), Map.of(), Settings.NONE).contains(fallback))
                defaults.put(member.key(), fallback);
        }
        return settings.over(new Settings(defaults));
    }

    /** The values that were chosen, in the order of their declaration. */
    @Override
    public Map<String, Object> write(Settings settings) {
        Map<String, Object> object = new LinkedHashMap<>();
        members.stream().filter(settings::has).forEach(member -> object.put(member.key(), written(member, settings)));
        return object;
    }

    private static <T> Object written(Setting<T> member, Settings settings) {
        return member.kind().write(settings.get(member));
    }
}
