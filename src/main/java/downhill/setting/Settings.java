package downhill.setting;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** An immutable set of chosen values. A setting that was not chosen has its default. */
public record Settings(Map<String, Object> values) {
    public static final Settings NONE = new Settings(Map.of());

    public Settings {
        values = Map.copyOf(values);
    }

    @SuppressWarnings("unchecked") // Values enter only through a setting's kind or its typed "with".
    public <T> T get(Setting<T> setting) {
        return (T) values.getOrDefault(setting.key(), setting.fallback());
    }

    public boolean has(Setting<?> setting) {
        return values.containsKey(setting.key());
    }

    public <T> Settings with(Setting<T> setting, T value) {
        return new Settings(Map.of(setting.key(), value)).over(this);
    }

    /** Chooses a value only if none was chosen. */
    public <T> Settings orElse(Setting<T> setting, Supplier<T> value) {
        return has(setting) ? this : with(setting, value.get());
    }

    public Settings without(Setting<?>... settings) {
        Map<String, Object> rest = new HashMap<>(values);
        for (Setting<?> setting : settings) rest.remove(setting.key());
        return new Settings(rest);
    }

    /** These values, and those of {@code base} where these are silent. */
    public Settings over(Settings base) {
        Map<String, Object> all = new HashMap<>(base.values);
        all.putAll(values);
        return new Settings(all);
    }
}
