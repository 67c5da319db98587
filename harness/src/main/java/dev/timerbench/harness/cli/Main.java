package dev.timerbench.harness.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.engine.fork.ExitHooks;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point, which turns bad input into one line and an exit status. */
@Command(
    name = "timerbench",
    description = "Measures timer structures and shows where each overtakes another.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    usageHelpWidth = 100,
    subcommands = {
      RunCommand.class,
      RecordCommand.class,
      AdviseCommand.class,
      ReportCommand.class,
      ListCommand.class,
      ReplayCommand.class,
      CheckCommand.class,
      ImportCommand.class,
      InspectCommand.class,
      CompareCommand.class,
      TablesCommand.class,
      ExplainCommand.class,
      CommandLine.HelpCommand.class,
    })
public final class Main {
  /** The exit status when a check or a cell failed. */
  static final int FAILED = 1;

  private static final int BAD_INPUT = 2;

  private static volatile boolean finished;

  private Main() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    System.setProperty("java.awt.headless", "true");
    Locale.setDefault(Locale.ROOT);
    int status = Environment.relaunch(args).orElseGet(() -> execute(args));
    finished = true;
    System.exit(status);
  }

  private static int execute(String[] args) {
    StandardOutput out = new StandardOutput();
    CommandLine command = commandLine()
        .setOut(new PrintWriter(out, true, Environment.outputCharset()))
        .setErr(new PrintWriter(System.err, true, Environment.outputCharset()));
    ExitHooks.onCall(caller -> {
      if (!finished) {
        refuse(command, "a plug-in called System.exit");
        Runtime.getRuntime().halt(FAILED);
      }
    });
    try {
      Environment.checkNames(args);
      int status = command.execute(args);
      command.getOut().flush();
      return out.loss()
          .map(cause -> refuse(command, "cannot write to standard output: " + cause))
          .orElse(status);
    } catch (InputException e) {
      return refuse(command, String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      return refuse(
          command,
          "the heap of " + Numbers.bytes((double) Runtime.getRuntime().maxMemory())
              + " is full; raise it, as with JAVA_OPTS=-Xmx4g");
    }
  }

  static CommandLine commandLine() {
    CommandLine root = new CommandLine(new Main());
    // What follows a program's name is the program's, even with no -- before it.
    requireNonNull(root.getSubcommands().get("record")).setStopAtPositional(true);
    return root.setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(
            (failure, args) -> refuse(failure.getCommandLine(), explain(failure)))
        .setExecutionExceptionHandler((failure, command, parsed) -> {
          if (failure instanceof InputException) {
            return refuse(command, String.valueOf(failure.getMessage()));
          }
          throw failure;
        });
  }

  private static String explain(ParameterException failure) {
    CommandLine command = failure.getCommandLine();
    if (!command.getSubcommands().isEmpty()) {
      return failure.getMessage() + "; choose from "
          + String.join(", ", command.getSubcommands().keySet());
    }
    if (failure instanceof UnmatchedArgumentException) {
      return failure.getMessage() + "; choose from "
          + command.getCommandSpec().options().stream()
              .map(option -> option.longestName())
              .collect(joining(", "));
    }
    return failure.getMessage() + "; see timerbench " + command.getCommandName() + " --help";
  }

  /** Users' text may hold line breaks and terminal escapes, which must not act as such. */
  private static int refuse(CommandLine command, String message) {
    command.getErr().println("timerbench: " + message.replaceAll("\\p{Cc}+", " "));
    command.getErr().flush();
    return BAD_INPUT;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"timerbench " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
