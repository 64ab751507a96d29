package downhill.setting;

import java.util.function.Function;

/** A kind that is read as another and then converted. The conversion may refuse with an {@link InputException}. */
public record Mapped<S, T>(Kind<S> stored, Function<S, T> toValue, Function<T, S> toStored) implements Kind<T> {
    @Override
    public T read(Object json) {
        return toValue.apply(stored.read(json));
    }

    @Override
    public Object write(T value) {
        return stored.write(toStored.apply(value));
    }
}
