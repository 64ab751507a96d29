package downhill.figure.surface;

import downhill.analysis.BasinMap;
import downhill.analysis.Destinations;
import downhill.figure.Ramp;
import downhill.figure.Raster;
import downhill.figure.Theme;

/** A colour for each place where runs end. They are softer than the runners' colours, which lie on top. */
final class BasinColours {
    private static final int[] PLACES = {
        0x6FA8DC, 0xF0C36D, 0x8CCB9B, 0xC39BE0, 0xF09A8A, 0x6CCFCF, 0xC9CF6B, 0xE89CC4, 0x9AA0EE, 0xC7A588
    };

    private BasinColours() {}

    static int of(int destination, Theme theme) {
        return switch (destination) {
            case Destinations.ON_THE_WAY -> theme.border().getRGB();
            case Destinations.OUT_OF_VIEW -> theme.muted().getRGB();
            case Destinations.DIVERGED -> theme.pick(0x24292F, 0x7A1F2B).getRGB();
            default ->
                Ramp.mix(PLACES[destination % PLACES.length], theme.stage().getRGB(), theme.isDark() ? 0.3 : 0);
        };
    }

    /** Colours each start by its run's end, more palely where the run is in that valley but not yet at its bottom. */
    static void tint(Raster raster, BasinMap map, Destinations destinations, Theme theme) {
        int[] colours = map.ends().stream()
                .mapToInt(end -> {
                    int place = destinations.of(end);
                    return Ramp.mix(
                            of(place, theme),
                            theme.stage().getRGB(),
                            place < 0 || destinations.hasArrived(end, place) ? 0 : 0.45);
                })
                .toArray();
        int[] pixels = raster.pixels();
        for (int y = 0; y < raster.height(); y++) {
            int row = (raster.height() - 1 - y) * map.side() / raster.height();
            for (int x = 0, i = y * raster.width(); x < raster.width(); x++, i++) {
                pixels[i] = Ramp.mix(pixels[i], colours[row * map.side() + x * map.side() / raster.width()], 0.7);
            }
        }
    }
}
