package downhill.figure.surface;

import downhill.analysis.BasinMap;
import downhill.analysis.Destinations;
import downhill.analysis.Mosaic;
import downhill.figure.Ramp;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.setting.Span;
import downhill.surface.Position;
import downhill.surface.Region;
import java.util.stream.IntStream;

/** A colour for each place where runs end. They are softer than the runners' colours, which lie on top. */
final class BasinColours {
    private static final int[] PLACES = {
        0x6FA8DC, 0xF0C36D, 0x8CCB9B, 0xC39BE0, 0xF09A8A, 0x6CCFCF, 0xC9CF6B, 0xE89CC4, 0x9AA0EE, 0xC7A588
    };

    private BasinColours() {}

    static int of(int destination, Theme theme) {
        return switch (destination) {
            case Destinations.ELSEWHERE -> theme.border().getRGB();
            case Destinations.OUT_OF_VIEW -> theme.muted().getRGB();
            case Destinations.DIVERGED -> theme.pick(0x24292F, 0x7A1F2B).getRGB();
            default ->
                Ramp.mix(PLACES[destination % PLACES.length], theme.stage().getRGB(), theme.isDark() ? 0.3 : 0);
        };
    }

    /** Colours each start by its run's end, more palely where the run is in that valley but not yet at its bottom. */
    static void tint(Raster raster, Region shown, BasinMap map, Destinations destinations, Theme theme) {
        Mosaic<Position> ends = map.ends();
        if (ends.cells().isEmpty()) return;
        int[] colours = ends.cells().stream()
                .mapToInt(end -> {
                    int valley = destinations.valleyOf(end);
                    boolean pale = valley >= 0 && !destinations.hasArrived(end, valley);
                    return Ramp.mix(of(valley, theme), theme.stage().getRGB(), pale ? 0.45 : 0);
                })
                .toArray();
        int[] columns = cells(raster.width(), shown.x(), map.region().x(), ends.columns());
        int[] rows = cells(raster.height(), shown.y(), map.region().y(), ends.rows());
        int[] pixels = raster.pixels();
        for (int y = 0; y < raster.height(); y++) {
            int row = rows[raster.height() - 1 - y];
            for (int x = 0, i = y * raster.width(); row >= 0 && x < raster.width(); x++, i++) {
                if (columns[x] >= 0) pixels[i] = Ramp.mix(pixels[i], colours[row * ends.columns() + columns[x]], 0.7);
            }
        }
    }

    /** The cell under each pixel, or −1. While the view moves, the map is still that of another region. */
    private static int[] cells(int pixels, Span shown, Span mapped, int count) {
        return IntStream.range(0, pixels)
                .mapToDouble(pixel -> mapped.share(shown.at((pixel + 0.5) / pixels)))
                .mapToInt(share -> share >= 0 && share < 1 ? (int) (share * count) : -1)
                .toArray();
    }
}
