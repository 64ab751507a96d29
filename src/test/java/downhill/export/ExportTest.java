package downhill.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import downhill.cli.Cli;
import downhill.document.Document;
import downhill.document.DocumentFile;
import downhill.document.RaceDocument;
import downhill.figure.Align;
import downhill.figure.Figure;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.setting.Settings;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportTest {
    private static final String SURFACE = "{'steps': 12, 'surface': {'name': 'line-fit'}}";
    private static final String NETWORK =
            "{'steps': 12, 'data': {'name': 'penguins'}, 'runners': [{'optimizer': 'adam', 'name': '=<b>&'}]}";

    @TempDir
    Path folder;

    private final StringWriter complaints = new StringWriter();

    private static Document document(String json) {
        return DocumentFile.pasted(json.replace('\'', '"'));
    }

    private int attempt(String json, String name, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("in.downhill"), json.replace('\'', '"'));
        String[] arguments = Stream.concat(
                        Stream.of(
                                "export",
                                file.toString(),
                                "-o",
                                folder.resolve(name).toString()),
                        Stream.of(options))
                .toArray(String[]::new);
        return Cli.execute(arguments, _ -> {}, new PrintWriter(new StringWriter()), new PrintWriter(complaints));
    }

    private Path export(String json, String name, String... options) throws IOException {
        assertThat(attempt(json, name, options)).as(complaints.toString()).isZero();
        return folder.resolve(name);
    }

    @Test
    void everyFigureOfEveryScreenIsDrawn() {
        Set<Picture> drawn = EnumSet.noneOf(Picture.class);
        for (String json : List.of(SURFACE, NETWORK, "{'backprop': {}}", "{'steps': 5, 'data': {'name': 'wave'}}")) {
            for (Picture picture : Picture.of(document(json))) {
                if (!drawn.add(picture) && picture != Picture.SCREEN) continue;
                Export export = new Export(document(json), Settings.NONE.with(ExportOptions.FIGURE, picture), _ -> {});
                Raster raster = export.paper().within(320, 180).paint(export.figure());
                assertThat(Arrays.stream(raster.pixels()).distinct().count())
                        .as(picture.name())
                        .isGreaterThan(20);
            }
        }
        assertThat(drawn).containsExactly(Picture.values());
    }

    @Test
    void aPngHasTheSizeAndThemeThatWereAskedFor() throws IOException {
        BufferedImage image = ImageIO.read(
                export(SURFACE, "a.PNG", "--size", "801x455", "--theme", "dark").toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(801, 455);
        assertThat(image.getRGB(0, 0)).isEqualTo(Theme.DARK.stage().getRGB());
    }

    @Test
    void aNameStaysTextInSvgCsvAndScript() throws Exception {
        var svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(export(NETWORK, "a.svg").toFile());
        assertThat(svg.getDocumentElement().getTextContent()).contains("=<b>&");
        assertThat(svg.getElementsByTagName("b").getLength()).isZero();
        assertThat(Files.readAllLines(export(NETWORK, "a.csv")).get(1)).startsWith("'=<b>&,0,");
        assertThat(export(NETWORK.replace("=<b>&", "\\'\\n$runs"), "a.py"))
                .content()
                .contains("summary(\"\\U00000022\\U0000000a$runs\", 12");
    }

    @Test
    void aScriptWarnsOfChaosAndOnlyOfChaos() throws IOException {
        // Descent on this cubic is the logistic map x ← 3.9x(1 − x) at a rate of 1, and settles at a rate of 0.1.
        String json =
                "{'surface': {'formula': '1.3*x^3 - 1.45*x^2', 'start': [0.3, 0]}, 'runners': [{'optimizer': 'sgd', 'lr': %s}]}";
        assertThat(export(json.formatted(1), "a.py")).content().contains("# Not exact");
        assertThat(export(json.formatted(0.1), "a.py")).content().doesNotContain("# Not exact");
    }

    @Test
    void theFramesOfAGifAddUpToTheLastStep() throws IOException {
        var reader = ImageIO.getImageReadersByFormatName("gif").next();
        BufferedImage shown = new BufferedImage(480, 270, BufferedImage.TYPE_INT_RGB);
        try (var in = ImageIO.createImageInputStream(
                export(SURFACE, "a.gif", "--size", "480x270").toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(13);
            for (int frame = 0; frame < 13; frame++) shown.getGraphics().drawImage(reader.read(frame), 0, 0, null);
        }
        BufferedImage still =
                ImageIO.read(export(SURFACE, "a.png", "--size", "480x270").toFile());
        long wrong = IntStream.range(0, 480 * 270)
                .filter(i ->
                        Math.abs((shown.getRGB(i % 480, i / 480) & 255) - (still.getRGB(i % 480, i / 480) & 255)) > 40)
                .count();
        assertThat(wrong).isLessThan(480 * 270 / 200);
    }

    @Test
    void predictionsAreRightAsOftenAsTheRunSays() throws IOException {
        List<String> lines = Files.readAllLines(export(NETWORK, "a.csv", "--table", "predictions"));
        int column = List.of(lines.get(0).split(",")).indexOf("prediction");
        double right = lines.stream()
                .map(line -> line.split(","))
                .filter(cells -> cells[1].equals("train"))
                .mapToInt(cells -> cells[column].equals(cells[column - 1]) ? 1 : 0)
                .average()
                .orElseThrow();
        assertThat(right)
                .isEqualTo(((RaceDocument) document(NETWORK))
                        .at(12)
                        .snapshot()
                        .runners()
                        .get(0)
                        .now()
                        .train()
                        .accuracy());
    }

    @Test
    void aCancelledExportLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("a.gif"), "old");
        Settings options = Settings.NONE.with(ExportOptions.FORMAT, ExportOptions.Format.GIF);
        Export export = new Export(
                document("{'backprop': {}}"),
                options,
                _ -> Thread.currentThread().interrupt());
        assertThatThrownBy(() -> export.save(file)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(folder.toFile().list()).containsExactly("a.gif");
        assertThat(file).hasContent("old");
    }

    @Test
    void whatCannotBeExportedIsRefusedInWords() throws IOException {
        Files.writeString(folder.resolve("rows.csv"), "a,b\n" + "1,2.5\n2,3.5\n3,1.5\n".repeat(9));
        assertThat(List.of(
                        attempt(SURFACE, "a.bmp"),
                        attempt(SURFACE, "a.png", "--figure", "diagram"),
                        attempt(SURFACE, "a.png", "--size", "9000x100"),
                        attempt("{'backprop': {}}", "a.py"),
                        attempt("{'data': {'file': 'rows.csv'}}", "rows.csv")))
                .containsOnly(2);
        assertThat(complaints.toString())
                .contains("must end in", "no “diagram”", "4,096", "no “py”", "experiment reads");
    }

    @Test
    void chineseInAnSvgIsDrawnAndCanStillBeFound() {
        Figure word = (drawing, _) -> drawing.text("損失", 10, 10, Type.BODY, java.awt.Color.BLACK, Align.LEFT);
        String svg = SvgDrawing.of(word, new Paper(200, 200, 1, Theme.LIGHT));
        assertThat(svg)
                .containsPattern("<path d=\"[^\"]{200,}\" fill=\"#000000\"")
                .contains("fill-opacity=\"0\">損失</text>");
    }

    @Test
    void aNameInAScriptThatIsNotBundledTakesTheSystemsFont() {
        assertThat(Type.BODY.fontFor("損失 loss")).isEqualTo(Type.BODY.font());
        assertThat(Type.BODY.fontFor("가격").getName()).isEqualTo(java.awt.Font.SANS_SERIF);
    }
}
