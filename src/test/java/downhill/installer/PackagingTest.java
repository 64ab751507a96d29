package downhill.installer;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.text.TextFiles;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PackagingTest {
    @Test
    void everyShippedLibraryIsInTheNoticesWithItsVersion() throws IOException {
        List<MatchResult> shipped = Pattern.compile(
                        "<artifactId>([a-z]+)[^<]*</artifactId>\\s*<version>([^<]+)</version>\\s*(</dependency>|<!--|<exclusions>)")
                .matcher(Files.readString(Path.of("pom.xml")))
                .results()
                .toList();
        assertThat(shipped).hasSizeGreaterThan(8);
        for (MatchResult library : shipped) {
            assertThat(TextFiles.asset("NOTICES.txt"))
                    .containsPattern("(?i)" + library.group(1) + ".*" + Pattern.quote(library.group(2)));
        }
    }

    @Test
    void theWindowsIconListsPicturesOfTheSizesThatItStates() throws IOException {
        ByteBuffer ico = ByteBuffer.wrap(Icons.ico()).order(ByteOrder.LITTLE_ENDIAN);
        List<Integer> widths = new ArrayList<>();
        for (int entry = 6; entry < 6 + 16 * ico.getShort(4); entry += 16) {
            int width =
                    picture(ico, ico.getInt(entry + 12), ico.getInt(entry + 8)).getWidth();
            assertThat(ico.get(entry)).isEqualTo((byte) width);
            widths.add(width);
        }
        assertThat(widths).contains(16, 32, 48, 256);
    }

    @Test
    void theMacIconHoldsEachTypeAtItsSize() throws IOException {
        ByteBuffer icns = ByteBuffer.wrap(Icons.icns());
        assertThat(icns.getInt(4)).isEqualTo(icns.capacity());
        Map<String, Integer> widths = new HashMap<>();
        for (int at = 8; at < icns.capacity(); at += icns.getInt(at + 4)) {
            widths.put(
                    new String(icns.array(), at, 4, StandardCharsets.US_ASCII),
                    picture(icns, at + 8, icns.getInt(at + 4) - 8).getWidth());
        }
        assertThat(widths)
                .isEqualTo(Map.of("ic11", 32, "ic12", 64, "ic07", 128, "ic08", 256, "ic09", 512, "ic10", 1024));
    }

    private static BufferedImage picture(ByteBuffer file, int from, int length) throws IOException {
        byte[] png = new byte[length];
        file.get(from, png);
        return ImageIO.read(new ByteArrayInputStream(png));
    }
}
