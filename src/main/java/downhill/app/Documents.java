package downhill.app;

import downhill.analysis.Background;
import downhill.app.controller.ScreenController;
import downhill.app.data.DataPanel;
import downhill.app.data.TableImport;
import downhill.app.view.Dialogs;
import downhill.data.TableReader;
import downhill.document.Document;
import downhill.document.DocumentFile;
import downhill.lesson.LessonFile;
import downhill.setting.Json;
import downhill.text.InputException;
import downhill.text.Text;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Cursor;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** New, open, save, copy and paste. Work that gives way to other work is set aside, so there is never a question to answer. */
public final class Documents {
    private final Workspace workspace;
    private final Home home;
    private final Window owner;
    private final Classroom classroom;

    Documents(Workspace workspace, Home home, Window owner) {
        this.workspace = workspace;
        this.home = home;
        this.owner = owner;
        classroom = new Classroom(workspace, this);
        owner.addEventHandler(DataPanel.PASTE, _ -> paste());
    }

    public Classroom classroom() {
        return classroom;
    }

    void startAfresh() {
        ScreenController fresh = workspace.current.get().begin();
        fresh.close();
        Document first = fresh.document().getValue();
        replace(first, Optional.empty(), first);
    }

    void browse() {
        browse(chooser("document.open"));
    }

    boolean hasSetAside() {
        return Files.isDirectory(home.asideFolder());
    }

    void browseSetAside() {
        FileChooser chooser = chooser("document.openSetAside");
        chooser.setInitialDirectory(home.asideFolder().toFile());
        browse(chooser);
    }

    private void browse(FileChooser chooser) {
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(
                                Text.of("document.openable"),
                                "*" + DocumentFile.EXTENSION,
                                "*" + LessonFile.EXTENSION,
                                "*.csv",
                                "*.tsv",
                                "*.txt"),
                        new FileChooser.ExtensionFilter(Text.of("source.allFiles"), "*"));
        File file = chooser.showOpenDialog(owner);
        if (file != null) open(file.toPath());
    }

    /** Opens an experiment, a lesson or a table. */
    public void open(Path path) {
        Path file = path.toAbsolutePath().normalize();
        if (TableReader.isTable(file)) {
            tables().open(file);
        } else if (file.toString().toLowerCase(Locale.ROOT).endsWith(LessonFile.EXTENSION)) {
            classroom.open(file);
            workspace.remember(file);
        } else {
            inBackground(() -> DocumentFile.read(file), document -> {
                replace(document, Optional.of(file), document);
                workspace.remember(file);
            });
        }
    }

    void save() {
        classroom.keepExperiment();
        workspace.sheet().file.get().ifPresentOrElse(this::saveTo, this::saveAs);
    }

    void saveAs() {
        classroom.keepExperiment();
        FileChooser chooser = chooser("document.saveAs");
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(Text.of("document.experiments"), "*" + DocumentFile.EXTENSION));
        chooser.setInitialFileName(workspace
                .sheet()
                .file
                .get()
                .map(file -> file.getFileName().toString())
                .orElse(Text.of("document.untitled") + DocumentFile.EXTENSION));
        File chosen = chooser.showSaveDialog(owner);
        if (chosen == null) return;
        Path named = Path.of(chosen + DocumentFile.EXTENSION);
        if (chosen.getName().toLowerCase(Locale.ROOT).endsWith(DocumentFile.EXTENSION)) saveTo(chosen.toPath());
        // The chooser asked about replacing the name as typed, not about this one.
        else if (Files.exists(named)) Dialogs.report(new InputException("document.exists", named));
        else saveTo(named);
    }

    public void saveTo(Path file) {
        Sheet sheet = workspace.sheet();
        Document document = sheet.document();
        inBackground(
                () -> {
                    DocumentFile.write(document, file);
                    return file;
                },
                _ -> {
                    sheet.belongTo(Optional.of(file), document);
                    workspace.remember(file);
                });
    }

    void copy() {
        Document document = workspace.controller().document().getValue();
        inBackground(
                () -> Json.write(document.toJson()),
                text -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
    }

    void paste() {
        if (!take(Clipboard.getSystemClipboard())) Dialogs.report(new InputException("document.nothingToPaste"));
    }

    /** Opens what was pasted or dropped: a file, an experiment as text, or a table. Tells whether there was anything. */
    boolean take(Clipboard content) {
        String text = Objects.toString(content.getString(), "");
        if (content.hasFiles() && !content.getFiles().isEmpty()) {
            open(content.getFiles().getFirst().toPath());
        } else if (DocumentFile.seemsToBeIn(text)) {
            inBackground(() -> DocumentFile.pasted(text), this::adopt);
        } else if (!text.isBlank()) {
            tables().take(text);
        } else {
            return false;
        }
        return true;
    }

    private TableImport tables() {
        classroom.closeLesson();
        return workspace.tables(owner);
    }

    /** Takes up a document that is in no file. */
    void adopt(Document document) {
        replace(document, Optional.empty(), null);
    }

    private void replace(Document document, Optional<Path> file, @Nullable Document stored) {
        Sheet sheet = workspace.sheet(ScreenName.showing(document));
        if (sheet.unsaved.get()) workspace.remember(home.setAside(sheet.document()));
        workspace.open(document);
        classroom.closeLesson();
        sheet.belongTo(file, stored);
    }

    private FileChooser chooser(String titleKey) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(Text.of(titleKey));
        workspace
                .sheet()
                .file
                .get()
                .map(Path::getParent)
                .filter(Files::isDirectory)
                .map(Path::toFile)
                .ifPresent(chooser::setInitialDirectory);
        return chooser;
    }

    <T> void inBackground(Supplier<T> work, Consumer<T> then) {
        owner.getScene().setCursor(Cursor.WAIT);
        Background.THREADS.execute(() -> {
            try {
                T result = work.get();
                Platform.runLater(() -> then.accept(result));
            } catch (RuntimeException | OutOfMemoryError fault) {
                Dialogs.report(fault);
            } finally {
                Platform.runLater(() -> owner.getScene().setCursor(null));
            }
        });
    }
}
