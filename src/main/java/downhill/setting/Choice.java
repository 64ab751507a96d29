package downhill.setting;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** One of some named options. Letter case does not matter in a file. */
public record Choice<T>(List<T> options, Function<T, String> key) implements Kind<T> {
    /** The constant {@code HARD_SIGMOID} is written {@code hard-sigmoid}. */
    public static <E extends Enum<E>> Choice<E> of(E[] constants) {
        return new Choice<>(List.of(constants), Choice::keyOf);
    }

    public static String keyOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public List<String> keys() {
        return options.stream().map(key).toList();
    }

    @Override
    public T read(Object json) {
        return options.stream()
                .filter(option ->
                        json instanceof String text && key.apply(option).equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> Kind.expected(json, "input.oneOf", String.join(", ", keys())));
    }

    @Override
    public String write(T value) {
        return key.apply(value);
    }
}
