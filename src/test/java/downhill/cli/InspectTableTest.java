package downhill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.setting.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectTableTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int downhill(String... arguments) {
        return Cli.execute(arguments, _ -> {}, new PrintWriter(out), new PrintWriter(err));
    }

    @Test
    void aTableIsDescribedOnceItsEncodingIsNamed(@TempDir Path folder) throws IOException {
        String file = Files.writeString(folder.resolve("t.csv"), "身高;類別\n1,5;甲\n?;乙\n2;甲\n", Charset.forName("Big5"))
                .toString();
        assertThat(downhill("inspect", file, "--json")).isEqualTo(2);
        assertThat(err.toString()).contains("t.csv", "not UTF-8", "--encoding");
        assertThat(downhill("inspect", file, "--json", "--encoding", "big5")).isZero();
        assertThat(Json.parse(out.toString())).isEqualTo(Json.parse("""
                {"rows": 3, "columns": [{"name": "身高", "kind": "number", "missing": 1, "mean": 1.75},
                                        {"name": "類別", "kind": "category", "missing": 0}]}"""));
    }
}
