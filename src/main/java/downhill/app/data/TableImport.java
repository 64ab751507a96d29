package downhill.app.data;

import downhill.data.BuiltInData;
import downhill.data.DataSource;
import downhill.data.TableReader;
import downhill.setting.Setting;
import downhill.text.Text;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** The ways in for a table of one's own: a file that is opened or dropped, or text that is pasted or dropped. */
public final class TableImport {
    private final DataController data;
    private final Supplier<Window> owner;

    public TableImport(DataController data, Supplier<Window> owner) {
        this.data = data;
        this.owner = owner;
    }

    public void open(Path file) {
        show(String.valueOf(file.getFileName()), true).read(options -> TableReader.read(file, options));
    }

    void browse() {
        FileChooser chooser = new FileChooser();
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(
                                Text.of("source.files"), "*.csv", "*.CSV", "*.tsv", "*.txt", "*.data", "*.dat"),
                        new FileChooser.ExtensionFilter(Text.of("source.allFiles"), "*"));
        File file = chooser.showOpenDialog(owner.get());
        if (file != null) open(file.toPath());
    }

    public void take(String text) {
        String title = Text.of("source.pasted");
        show(title, false).read(options -> TableReader.parse(text, options).titled(title));
    }

    /** Shows the columns of the table in use. */
    void review() {
        DataSource source = data.source().get();
        TableDraft draft = new TableDraft(data);
        new TableDialog(
                        draft,
                        source.builtIn()
                                .map(BuiltInData::label)
                                .orElse(source.get(DataSource.TABLE).title()),
                        List.of())
                .show(owner.get());
        draft.review(source);
    }

    private TableDraft show(String title, boolean bytes) {
        // The old race would only take time from the reading.
        data.race().transport().pause();
        TableDraft draft = new TableDraft(data);
        List<Setting<?>> options = List.of(TableReader.ENCODING, TableReader.HEADER, TableReader.DECIMAL);
        new TableDialog(draft, title, options.subList(bytes ? 0 : 1, options.size())).show(owner.get());
        return draft;
    }
}
