package downhill.cli;

import downhill.text.Faults;
import downhill.text.InputException;
import downhill.text.Version;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The command line. Without a command it opens the window, which the caller supplies. */
@Command(
        name = "downhill",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        resourceBundle = "downhill.text.cli",
        subcommands = {RunCommand.class, InspectCommand.class, ExportCommand.class, ListCommand.class})
public final class Cli implements Runnable {
    private static final int BAD_INPUT = 2;
    private static final int OUR_FAULT = 1;

    private final Consumer<Optional<Path>> window;

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "cli.file")
    private @Nullable Path file;

    private Cli(Consumer<Optional<Path>> window) {
        this.window = window;
    }

    @Override
    public void run() {
        window.accept(Optional.ofNullable(file));
    }

    /** Carries out the arguments and returns the exit code. */
    public static int execute(String[] arguments, Consumer<Optional<Path>> window, PrintWriter out, PrintWriter err) {
        try {
            if (!isForWindow(arguments)) {
                int exit = parser(window, out, err).execute(arguments);
                if (exit == 0) deliver(out);
                return exit;
            }
            window.accept(Stream.of(arguments).findFirst().map(Path::of));
            return 0;
        } catch (RuntimeException | OutOfMemoryError fault) {
            return report(fault, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Nothing, or the name of a file, needs no parser, which would delay the window. No command has a dot in it. */
    private static boolean isForWindow(String[] arguments) {
        return arguments.length == 0
                || (arguments.length == 1 && arguments[0].contains(".") && !arguments[0].startsWith("-"));
    }

    private static CommandLine parser(Consumer<Optional<Path>> window, PrintWriter out, PrintWriter err) {
        CommandLine line = new CommandLine(new Cli(window))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((fault, _) -> report(misuse(fault), err))
                .setExecutionExceptionHandler((fault, _, _) -> report(fault, err));
        line.getCommandSpec().version("Downhill " + Version.NUMBER);
        return line;
    }

    private static InputException misuse(CommandLine.ParameterException fault) {
        CommandLine command = fault.getCommandLine();
        // A mistyped command is taken for a file, and the parser would blame the word after it.
        if (command.getCommand() instanceof Cli cli && cli.file != null && !Files.exists(cli.file)) {
            return new InputException(
                    "cli.noSuchCommand",
                    cli.file,
                    String.join(", ", command.getSubcommands().keySet()));
        }
        return new InputException(
                "cli.misuse",
                String.valueOf(fault.getMessage()),
                command.getCommandSpec().qualifiedName());
    }

    /** Sends on what has been printed, and refuses to go on if it cannot arrive. */
    static void deliver(PrintWriter out) {
        if (out.checkError()) throw new InputException("cli.outputLost");
    }

    /** Tells the user what went wrong, in one line, and returns the exit code for it. */
    private static int report(Throwable fault, PrintWriter err) {
        err.println("downhill: " + Faults.describe(fault));
        return fault instanceof InputException || fault instanceof OutOfMemoryError ? BAD_INPUT : OUR_FAULT;
    }
}
