package downhill.app.model;

import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;
import java.util.stream.IntStream;

/** How many updates are played in a second. */
public record Speed(int perSecond) {
    public static final Speed FASTEST = new Speed(Integer.MAX_VALUE);
    public static final List<Speed> ALL = IntStream.of(1, 3, 10, 30, 100, 300, 1000, 10_000, FASTEST.perSecond)
            .mapToObj(Speed::new)
            .toList();

    public String label() {
        return equals(FASTEST)
                ? Text.of("window.speed.fastest")
                : Text.of("window.speed.rate", Numbers.count(perSecond));
    }
}
