package downhill.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import downhill.export.TableReport;
import downhill.setting.Json;
import downhill.setting.Settings;
import downhill.text.InputException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableReaderTest {
    private static final double GAP = Double.NaN;

    private static double[] numbers(Table table, String column) {
        return ((Column.Numeric) table.column(column)).values();
    }

    private static List<String> names(Table table) {
        return table.columns().stream().map(Column::name).toList();
    }

    private static String account(Table table) {
        return table.notes().stream().map(Note::text).collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "size,mass,kind\n1.5,1200,cat\n-2,,dog\n3,40.25,cat\n",
                "\uFEFFsize,mass,kind\r\n1.5,1200,cat\r\n\r\n-2,NA,dog\r\n,,\r\n3,40.25,cat",
                "size;mass;kind\n1,5;1.200;cat\n-2;?;dog\n3;40,25;cat\n",
                "size\tmass\tkind\n1.5\t1,200\tcat\n−2\tn/a\tdog\n３\t40.25\tcat\n",
                "size   mass  kind\n 1.5  1200.  cat\n  -2      ?  \"dog\"\n   3  40.25  cat\n",
                "# size mass kind\n1.5 1.2e3 cat\n-2 nan dog\n3 40.25 cat\n",
                "size mass kind\n1,5 1200 cat\n-2,0 ? dog\n3,0 40,25 cat\n",
                "Pets of our street\n\nsize,mass,kind\n1.5,1200,cat\n-2,,dog\n3,40.25,cat\nSource: the vet\n",
                "Pets,,\nRows:,3,\n,,\nsize,mass,kind\n1.5,1200,cat\n-2,,dog\n3,40.25,cat\n",
                "size,mass,kind\n,(g),\n1.5,1200,cat\n-2,,dog\n3,40.25,cat\n",
                "Body,,Label\nsize,mass,kind\n1.5,1200,cat\n-2,,dog\n3,40.25,cat\n",
                "size,mass,kind\n(m),(g),\n1.5,1200,cat\n-2,,dog\n3,40.25,cat\n",
                "sep=;\nsize;mass;kind;\n1.5;1200;cat;\n(2);#N/A;dog;\n3;40.25;Cat;\n",
                "\"size\", \"mass\", \"kind\"\n1.5, \"1,200 g\", cat\n-2, -, dog \n3, 40.25 g, cat\n",
                "```\n| size | mass | kind |\n|---|--:|---|\n| 1.5 | 1200 | cat |\n| -2 | | dog |\n| 3 | 40.25 | cat |\n```\n",
                "size,mass,kind\n1.5,1200,cat\n-2,,dog\nsize,mass,kind\n3,40.25,cat\n",
                "size,mass,kind\n1.5,1200,cat\n-2,,dog\n3,40.25,cat\nTotal,1240.25,\n",
                "size，mass，kind\n1.5，1200，cat\n-2，，dog\n3，40.25，cat\n"
            })
    void aTableReadsTheSameHoweverItWasSaved(String text) {
        assertThat(TableReader.parse(text).columns())
                .containsExactly(
                        new Column.Numeric("size", new double[] {1.5, -2, 3}),
                        new Column.Numeric("mass", new double[] {1200, GAP, 40.25}),
                        new Column.Labels("kind", List.of("cat", "dog", "cat")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,2,3\n4,5,6\n7,8,9",
                "1,5;2;a\n2,5;3;b\n4;5;a",
                "1.0  8  70\t\"a b\"\n2.5  ?  71\t\"c d e\"\n3.5  4  72\t\"f\"",
                "x,p\ny,q\nx,q",
                "about 5,3.5,a\n4,2,b\n6,1,c",
                "?,,1\n2,3,4\n5,6,7",
                "1,2\n3,4\n\n5,6"
            })
    void withoutAHeaderTheFirstRowIsData(String text) {
        Table table = TableReader.parse(text);
        assertThat(table.rows()).isEqualTo(3);
        assertThat(names(table)).startsWith("column 1", "column 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "land,2019,2020\nA,1.5,2\nB,3,4",
                ",0,1,2\n0,0.5,1,2\n1,0.25,3,4",
                "colour,shape\nred,round\nred,flat",
                "name,score\nAnn,absent\nBob,3.5",
                "sepal length  kind\n5.1  a b\n4.9  c"
            })
    void aHeaderIsFoundAmongYearsWordsAndSpaces(String text) {
        assertThat(TableReader.parse(text).rows()).isEqualTo(2);
    }

    @Test
    void theHeaderGuessCanBeOverruled() {
        assertThat(names(TableReader.parse("7,9\n1,2\n3,4", Settings.NONE.with(TableReader.HEADER, true))))
                .containsExactly("7", "9");
        assertThat(TableReader.parse("a,b\nc,d\ne,f", Settings.NONE.with(TableReader.HEADER, false))
                        .rows())
                .isEqualTo(3);
    }

    @Test
    void repeatedNamesAreToldApartAndRowLabelsGetOne() {
        assertThat(names(TableReader.parse("a,a,a (2)\n1,2,3"))).containsExactly("a", "a (2)", "a (2) (2)");
        assertThat(names(TableReader.parse("u v\nr1 1.5 2\nr2 3.5 4\nr3 5 6"))).containsExactly("column 1", "u", "v");
    }

    @Test
    void aStrayWordAmongNumbersIsAGapThatIsAccountedFor() {
        Table table = TableReader.parse("n,x\na,1.5\nb,2.5\nc,about 3\nd,4\ne,inf");
        assertThat(numbers(table, "x")).containsExactly(1.5, 2.5, GAP, 4, GAP);
        assertThat(account(table)).contains("“about 3” on line 4");
    }

    @Test
    void codesNamesDatesAndMixedUnitsAreNotNumbers() {
        Table table = TableReader.parse(
                "kids,name,day,w\n0,Ann,2024-01-05,1 kg\n1,Bob,2024-01-05,2 g\n3+,Cy,2024-01-06,3 kg\n0,Di,2024-01-06,4 kg");
        assertThat(table.columns().stream().map(Column::content))
                .containsExactly(
                        Column.Content.CATEGORY, Column.Content.TEXT, Column.Content.TEXT, Column.Content.TEXT);
    }

    @Test
    void aSpreadsheetsDayNumbersAreDates() {
        assertThat(TableReader.parse("date,price\n36526,36526\n36527,40000").columns().stream()
                        .map(column -> column.cell(0)))
                .containsExactly("2000-01-01", "36526");
    }

    @Test
    void aNumberThatCouldBeReadTwoWaysIsRefusedUntilTheMarkIsChosen() {
        String text = "a\tb\n1,234\t1\n5,678\t2";
        assertThatThrownBy(() -> TableReader.parse(text)).hasMessageContainingAll("line 2", "1,234", "decimal");
        assertThat(numbers(TableReader.parse(text, Settings.NONE.with(TableReader.DECIMAL, Notation.COMMA)), "a"))
                .containsExactly(1.234, 5.678);
        assertThat(numbers(TableReader.parse(text, Settings.NONE.with(TableReader.DECIMAL, Notation.POINT)), "a"))
                .containsExactly(1234, 5678);
    }

    @Test
    void anotherEncodingIsRefusedUntilItIsNamed(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("t.csv"), "身高,類別\n170,甲\n160,乙\n", Charset.forName("Big5"));
        assertThatThrownBy(() -> TableReader.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("t.csv", "not UTF-8", "Big5");
        assertThat(names(TableReader.read(file, Settings.NONE.with(TableReader.ENCODING, "Big5"))))
                .containsExactly("身高", "類別");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "a,b>no rows",
                "one~two>two columns",
                "x,y~1,5,2,5~3,5,4,5>header has 2 names",
                "x,y~4,5,2~3,5,4>header has 2 names",
                "a,b~1,2~3,4,5~6,7>line 3 has 3 cells",
                "a b~1 2~3~4 5>line 3 has 1",
                "a,b~1,\"x~2,y~3,z>line 2 opens a quote"
            })
    void aBrokenTableIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> TableReader.parse(text.replace('~', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void largeTablesAreReadUpToTheLimitsAndRefusedPastThem() {
        assertThat(TableReader.parse("1.5,2\n".repeat(100_000)).rows()).isEqualTo(100_000);
        assertThat(TableReader.parse(("1,".repeat(199) + "2\n").repeat(3)).columns())
                .hasSize(200);
        assertThatThrownBy(() -> TableReader.parse("1,2\n".repeat(Table.MOST_ROWS + 1)))
                .hasMessageContaining("1,048,576 rows");
        assertThatThrownBy(() -> TableReader.parse(("1,".repeat(5000) + "2\n").repeat(3)))
                .hasMessageContaining("1,000 columns");
    }

    @Property(tries = 3000, seed = "4")
    void anyTextIsReadOrRefusedInWords(@ForAll("scraps") List<String> scraps) {
        try {
            Table table = TableReader.parse(String.join("", scraps));
            assertThat(table.columns()).allMatch(column -> column.rows() == table.rows());
            assertThat(TableReport.text(table)).isNotBlank();
            assertThat(DataSource.TABLE
                            .kind()
                            .read(Json.parse(Json.write(DataSource.TABLE.kind().write(table)))))
                    .isEqualTo(table);
        } catch (InputException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }

    @Provide
    Arbitrary<List<String>> scraps() {
        return Arbitraries.of(
                        ",", ",", ",", ";", "\t", " ", "  ", "|", "\n", "\n", "\n", "\r", "\"", "1", "2", "0.5",
                        "1,234", ".", "-", "e", "e999", "a", "b", "NA", "Total", "%", "(", ")", "# ", "字", "\0", "2020",
                        "sep=")
                .list()
                .ofMaxSize(60);
    }

    @Test
    void aGermanSheetLosesItsAverageRowAndHasOneSpellingOfYes() {
        Table table = TableReader.parse(
                "Balkon;Zimmer;Miete\nja;1;500,5\nJa;2;700\nnein;k.A.;650\nnein;2;800\nMittelwert;1,7;662,6\n");
        assertThat(table.rows()).isEqualTo(4);
        assertThat(table.column("Balkon").categories(new int[] {0, 1, 2, 3})).containsExactly("ja", "nein");
        assertThat(table.column("Zimmer").missing()).isEqualTo(1);
    }

    @Property(seed = "1")
    void aPlainNumberIsReadToTheSameBitsAsJavaReadsIt(@ForAll long digits, @ForAll @IntRange(max = 25) int decimals) {
        String cell = BigDecimal.valueOf(digits, decimals).toPlainString();
        assertThat(Notation.POINT.read(cell).value()).isEqualTo(Double.parseDouble(cell));
    }

    @Test
    void aRowOfUnitsThatAreAllDashesIsNoData() {
        assertThat(TableReader.parse("name,hours,score\n,-,-\nAnn,1,50\nBo,2,60\nCy,4,70\n")
                        .rows())
                .isEqualTo(3);
    }
}
