package downhill.app.model;

import downhill.analysis.Background;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Values that take too long to work out on the window's thread. */
public final class Derived {
    private Derived() {}

    /** Follows the input with the newest result there is; {@code null} until the first. An input of null stops it. */
    public static <I, O> ObservableValue<Background.@Nullable Result<O>> gradually(
            ObservableValue<I> input, Function<I, Background.Work<O>> work) {
        var output = new SimpleObjectProperty<Background.@Nullable Result<O>>();
        AtomicReference<Runnable> refresh = new AtomicReference<>(() -> {});
        Background<O> background = new Background<>(() -> Platform.runLater(refresh.get()));
        refresh.set(() -> output.set(background.result().orElse(null)));
        input.subscribe(value -> {
            if (value == null) {
                background.cancel();
                output.set(null);
            } else {
                background.submit(work.apply(value));
            }
        });
        return output;
    }

    /** Follows the input with the function's newest result, starting from {@code initial}. */
    public static <I, O> ObservableValue<O> from(ObservableValue<I> input, Function<I, O> function, O initial) {
        return Derived.<I, O>gradually(input, value -> publish -> publish.accept(function.apply(value)))
                .map(Background.Result::value)
                .orElse(initial);
    }
}
