package downhill.app;

import downhill.analysis.Background;
import downhill.app.model.Preferred;
import downhill.app.view.Dialogs;
import downhill.document.Document;
import downhill.document.DocumentFile;
import downhill.setting.Group;
import downhill.setting.Json;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Words;
import downhill.text.InputException;
import downhill.text.Text;
import downhill.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The folder in which preferences and unsaved work outlast a quit or a crash. */
public final class Home {
    private static final Setting<String> FILE = new Setting<>("file", new Words(4096), "");
    private static final Setting<Object> DOCUMENT = new Setting<>("document", json -> json, Map.of());
    private static final Group DRAFT = Group.of(FILE, DOCUMENT);
    private static final int MOST_SET_ASIDE = 30;

    /** Unsaved work, and the file that it came from. */
    private record Draft(Document document, Optional<Path> origin) {}

    private final Path folder;

    /** What was last written to each file, so that nothing is written twice. */
    private final Map<Path, Object> written = new HashMap<>();

    /** One thread, so that writes land in order. */
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Background.DAEMONS);

    private final DraftSlot slot;
    private boolean complained;

    public Home(Path folder) {
        this.folder = folder;
        slot = DraftSlot.takeFirstFree(folder);
    }

    static Home usual() {
        return new Home(
                Path.of(System.getenv().getOrDefault("DOWNHILL_HOME", System.getProperty("user.home") + "/.downhill")));
    }

    public Settings preferences() {
        try {
            return Preferred.GROUP.read(Json.parse(TextFiles.read(folder.resolve("preferences.json"))));
        } catch (InputException firstStartOrDamaged) {
            return Settings.NONE;
        }
    }

    /** Brings back what was unsaved, also in other windows that have since closed, and turns to it. */
    public void recover(Workspace workspace) {
        slot.visitLeftBehind(other -> {
            for (ScreenName name : ScreenName.values()) inherit(other.draft(name), slot.draft(name), workspace);
        });
        for (ScreenName name : ScreenName.values()) {
            Path file = slot.draft(name);
            read(file).ifPresent(draft -> {
                workspace.open(draft.document);
                workspace.sheet().belongTo(draft.origin, null);
                written.put(file, workspace.sheet().document());
            });
        }
    }

    /** A screen has room for one draft, so a second is set aside. */
    private void inherit(Path left, Path own, Workspace workspace) {
        if (!Files.exists(left)) return;
        attempt(() -> {
            if (!Files.exists(own)) Files.move(left, own);
            Optional<Draft> second = read(left);
            if (second.isEmpty()) return;
            Path aside = asideFile();
            writeAside(second.get().document, aside);
            workspace.remember(aside);
            Files.delete(left);
        });
    }

    private Optional<Draft> read(Path file) {
        if (!Files.exists(file)) return Optional.empty();
        try {
            Settings draft = DRAFT.read(Json.parse(TextFiles.read(file)));
            return Optional.of(new Draft(
                    DocumentFile.of(draft.get(DOCUMENT), folder),
                    draft.has(FILE) ? Optional.of(Path.of(draft.get(FILE))) : Optional.empty()));
        } catch (InputException fault) {
            // It may be a newer version's, so it is kept under another name.
            Path kept = file.resolveSibling(UUID.randomUUID() + ".json");
            attempt(() -> Files.move(file, kept));
            Dialogs.report(new InputException("document.notRecovered", kept, fault.getMessage()));
            return Optional.empty();
        }
    }

    /** Writes whatever has changed, off the window's thread. */
    public void keep(Workspace workspace) {
        Settings preferences = workspace.preferences.get();
        write(folder.resolve("preferences.json"), preferences, () -> Preferred.GROUP.write(preferences));
        for (Sheet sheet : workspace.sheets()) {
            Path file = slot.draft(sheet.name);
            Document document = sheet.document();
            Settings origin = sheet.file
                    .get()
                    .map(path -> Settings.NONE.with(FILE, path.toString()))
                    .orElse(Settings.NONE);
            if (sheet.unsaved.get()) {
                write(file, document.substance(), () -> DRAFT.write(origin.with(DOCUMENT, document.toJson())));
            } else if (written.remove(file) != null) {
                later(() -> Files.deleteIfExists(file));
            }
        }
    }

    /** Keeps everything as it stands, view and playhead too, waits until it is on the disk, and gives up the slot. */
    void close(Workspace workspace) {
        written.replaceAll((_, _) -> "");
        keep(workspace);
        CompletableFuture.runAsync(() -> {}, writer).join();
        slot.close();
    }

    /** Saves work that is about to be replaced, and returns where. Only the newest few such files are kept. */
    Path setAside(Document document) {
        Path file = asideFile();
        later(() -> writeAside(document, file));
        return file;
    }

    Path asideFolder() {
        return folder.resolve("set-aside");
    }

    private Path asideFile() {
        String time = LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("yyyy-MM-dd HH.mm.ss.SSS", Locale.ROOT));
        return asideFolder().resolve(Text.of("document.setAside", time) + DocumentFile.EXTENSION);
    }

    private void writeAside(Document document, Path file) throws IOException {
        Files.createDirectories(asideFolder());
        DocumentFile.write(document, file);
        try (Stream<Path> all = Files.list(asideFolder())) {
            for (Path old :
                    all.sorted(Comparator.reverseOrder()).skip(MOST_SET_ASIDE).toList()) Files.delete(old);
        }
    }

    private void write(Path file, Object state, Supplier<Object> json) {
        if (state.equals(written.put(file, state))) return;
        later(() -> {
            Files.createDirectories(folder);
            TextFiles.writeAtomically(file, Json.write(json.get()));
        });
    }

    private interface Chore {
        void run() throws IOException;
    }

    private void later(Chore chore) {
        writer.execute(() -> attempt(chore));
    }

    private void attempt(Chore chore) {
        try {
            chore.run();
        } catch (IOException | InputException fault) {
            if (!complained)
                Dialogs.report(new InputException("document.notKept", folder, String.valueOf(fault.getMessage())));
            complained = true;
        }
    }
}
