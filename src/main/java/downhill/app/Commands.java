package downhill.app;

import downhill.app.export.ExportController;
import downhill.app.export.ExportDialog;
import downhill.app.model.Bound;
import downhill.app.model.Preferred;
import downhill.setting.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The commands of the window, in the groups in which they are listed. */
record Commands(Workspace workspace, Documents documents, Projection projection) {
    static final List<Integer> TEXT_SIZES = List.of(90, 100, 115, 130, 150, 175, 200);

    Classroom classroom() {
        return documents.classroom();
    }

    List<Command> opening() {
        return List.of(
                Command.of("document.new", "Shortcut+N", documents::startAfresh),
                Command.of("document.open", "Shortcut+O", documents::browse));
    }

    List<Command> saving() {
        return List.of(
                Command.of("document.save", "Shortcut+S", documents::save),
                Command.of("document.saveAs", "Shortcut+Shift+S", documents::saveAs),
                Command.of("export.command", "Shortcut+E", this::export));
    }

    void export() {
        ExportDialog.show(
                new ExportController(workspace.controller()),
                workspace.sheet().file.get());
    }

    /** A text field has its own meaning for these keys. */
    List<Command> editing() {
        return List.of(
                Command.of("document.undo", "Shortcut+Z", () -> onSheet(Sheet::undo)),
                Command.of("document.redo", "Shortcut+Shift+Z", () -> onSheet(Sheet::redo)),
                Command.of("document.copy", "Shortcut+C", documents::copy),
                Command.of("document.paste", "Shortcut+V", documents::paste));
    }

    /** Those that no menu lists. */
    List<Command> unlisted() {
        List<Command> commands = new ArrayList<>();
        for (ScreenName name : ScreenName.values()) {
            commands.add(Command.of(
                    "window.screen." + Choice.keyOf(name),
                    "Shortcut+" + (commands.size() + 1),
                    () -> classroom().tab().set(Optional.of(name))));
        }
        commands.add(Command.of("document.redo", "Shortcut+Y", () -> onSheet(Sheet::redo)));
        // The keys differ between layouts, and the number pad has its own.
        for (String key : List.of("Equals", "Plus", "Add"))
            commands.add(Command.of("window.larger", "Shortcut+" + key, () -> resizeText(1)));
        for (String key : List.of("Minus", "Subtract"))
            commands.add(Command.of("window.smaller", "Shortcut+" + key, () -> resizeText(-1)));
        commands.add(Command.of("window.about", "Shortcut+I", About::show));
        return commands;
    }

    /** Work that is hidden under a lesson is left alone. */
    private void onSheet(Consumer<Sheet> action) {
        classroom().tab().get().map(workspace::sheet).ifPresent(action);
    }

    private void resizeText(int by) {
        Bound<Integer> size = workspace.preferred(Preferred.TEXT_SIZE);
        size.set(TEXT_SIZES.get(Math.max(0, Math.min(TEXT_SIZES.size() - 1, TEXT_SIZES.indexOf(size.get()) + by))));
    }
}
