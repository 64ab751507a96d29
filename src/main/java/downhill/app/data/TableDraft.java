package downhill.app.data;

import downhill.analysis.Background;
import downhill.data.Column;
import downhill.data.DataSource;
import downhill.data.Glossary;
import downhill.data.Note;
import downhill.data.Table;
import downhill.export.TableReport;
import downhill.setting.Choice;
import downhill.setting.Settings;
import downhill.text.Faults;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** A table on its way in: how it is read, which columns are chosen, and what came of that. Whatever works is used at once. */
final class TableDraft {
    /** The table as read, the choice of columns with its account, or what is wrong with either. */
    record State(
            Optional<DataSource> source, List<String> columns, List<Note> account, String complaint, boolean busy) {
        static final State READING = new State(Optional.empty(), List.of(), List.of(), "", true);

        Optional<Table> table() {
            return source.flatMap(DataSource::table);
        }

        Glossary glossary() {
            return source.map(DataSource::glossary).orElse(Glossary.NONE);
        }

        Settings settings() {
            return source.map(DataSource::settings).orElse(Settings.NONE);
        }
    }

    final ObjectProperty<State> state = new SimpleObjectProperty<>(State.READING);
    final ObjectProperty<Settings> options = new SimpleObjectProperty<>(Settings.NONE);

    private final DataController data;
    private Future<?> job = CompletableFuture.completedFuture(null);
    private int jobs;

    TableDraft(DataController data) {
        this.data = data;
    }

    /** Reads the table now, and again whenever the options change. */
    void read(Function<Settings, Table> reader) {
        options.subscribe(chosen -> {
            state.set(State.READING);
            work(() -> DataSource.of(reader.apply(chosen)));
        });
    }

    void review(DataSource source) {
        work(() -> source);
    }

    /** Changes the choice of columns. Painted points belong to the old one. */
    void change(UnaryOperator<Settings> change) {
        State now = state.get();
        now.source
                .map(source -> source.with(change.apply(source.settings().without(DataSource.POINTS))))
                .ifPresent(changed -> {
                    state.set(new State(Optional.of(changed), now.columns, now.account, "", true));
                    review(changed);
                });
    }

    /** The old target becomes an input if it is of use as one, and the task is guessed anew. */
    void chooseTarget(String name) {
        change(settings -> {
            List<String> inputs = state.get().table().orElseThrow().columns().stream()
                    .filter(column -> settings.get(DataSource.INPUTS).contains(column.name())
                            || (column.name().equals(settings.get(DataSource.TARGET))
                                    && column.content() != Column.Content.TEXT))
                    .map(Column::name)
                    .filter(input -> !input.equals(name))
                    .toList();
            return settings.with(DataSource.TARGET, name)
                    .with(DataSource.INPUTS, inputs)
                    .without(DataSource.TASK);
        });
    }

    void chooseInput(String name, boolean used) {
        change(settings -> settings.with(
                DataSource.INPUTS,
                state.get().table().orElseThrow().columns().stream()
                        .map(Column::name)
                        .filter(input -> input.equals(name)
                                ? used
                                : settings.get(DataSource.INPUTS).contains(input))
                        .toList()));
    }

    void cancel() {
        jobs++;
        job.cancel(true);
    }

    private void work(Supplier<DataSource> make) {
        cancel();
        int mine = jobs;
        int seed = data.race().experiment().get().seed();
        job = Background.THREADS.submit(() -> {
            State result = attempt(make, seed);
            Platform.runLater(() -> {
                if (mine != jobs) return;
                state.set(result);
                if (result.complaint.isEmpty())
                    result.source
                            .filter(source ->
                                    !source.complete().equals(data.settings().get()))
                            .ifPresent(data::choose);
            });
        });
    }

    private static State attempt(Supplier<DataSource> make, int seed) {
        Optional<DataSource> source = Optional.empty();
        List<String> columns = List.of();
        List<Note> account = new ArrayList<>();
        try {
            source = Optional.of(make.get());
            Table table = source.get().table().orElseThrow();
            columns = table.columns().stream().map(TableReport::describe).toList();
            source.get()
                    .builtIn()
                    .ifPresent(name -> account.add(new Note("source.credit." + Choice.keyOf(name), List.of())));
            account.addAll(table.notes());
            source = source.map(guessed -> guessed.with(guessed.complete()));
            account.addAll(source.get().dataset(seed).account());
            return new State(source, columns, account, "", false);
        } catch (RuntimeException | OutOfMemoryError fault) {
            return new State(source, columns, account, Faults.describe(fault), false);
        }
    }
}
