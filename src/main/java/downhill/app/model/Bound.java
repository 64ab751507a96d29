package downhill.app.model;

import downhill.setting.Setting;
import downhill.setting.Settings;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;

/** A value that a control shows, and the way to ask for another. */
public record Bound<T>(ObservableValue<T> value, Consumer<T> setter) {
    public static <T> Bound<T> to(Property<T> property) {
        return new Bound<>(property, property::setValue);
    }

    public T get() {
        return value.getValue();
    }

    public void set(T wanted) {
        if (!wanted.equals(get())) setter.accept(wanted);
    }

    /** A part of this value, given how to read it and how to put it back. */
    public <P> Bound<P> part(Function<T, P> read, BiFunction<T, P, T> write) {
        return new Bound<>(value.map(read), part -> set(write.apply(get(), part)));
    }

    /** One setting of a group. */
    public static <P> Bound<P> of(Bound<Settings> group, Setting<P> setting) {
        return group.part(settings -> settings.get(setting), (settings, part) -> settings.with(setting, part));
    }
}
