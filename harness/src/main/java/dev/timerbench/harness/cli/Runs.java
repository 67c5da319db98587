package dev.timerbench.harness.cli;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Shard;
import dev.timerbench.harness.engine.ForkingMeasurer;
import dev.timerbench.harness.engine.Session;
import dev.timerbench.harness.experiment.tape.page.Report;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunOrigin;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.report.chart.ChartFolder;
import dev.timerbench.harness.stats.Analysis;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine;

/** What the commands that measure have in common. */
final class Runs {
  private Runs() {}

  static Run begin(Plan plan, Shard shard) {
    return new Run(Run.FORMAT, plan, List.of(RunOrigin.now(shard)), List.of());
  }

  /** Lets {@code work} drive a session on a folder, and returns what is there afterwards. */
  static Analysis measure(Path folder, Run run, CommandLine command, Consumer<Session> work) {
    warnIfNoFonts(command);
    try (ForkingMeasurer measurer = new ForkingMeasurer(run.plan())) {
      Session session = new Session(folder, run, measurer, command.getErr());
      work.accept(session);
      return Analysis.of(session.run());
    }
  }

  /** Draws the report, prints its path, and returns the exit status that the cells call for. */
  static int finish(Path folder, Analysis analysis, CommandLine command) {
    command.getOut().println("Report: " + Report.write(folder, analysis));
    command.getOut().flush();
    return analysis.run().outcomes().stream().anyMatch(outcome -> outcome.status() == Status.FAILED)
        ? Main.FAILED
        : 0;
  }

  /** A machine without fonts can still measure, for a report that is drawn elsewhere. */
  static void warnIfNoFonts(CommandLine command) {
    if (!ChartFolder.hasFonts()) {
      command
          .getErr()
          .println("timerbench: this will measure, but draw no charts: " + ChartFolder.NO_FONTS);
    }
  }

  static void announce(Path folder, CommandLine command) {
    command
        .getErr()
        .println("Saving to " + folder + "; if interrupted, continue with: timerbench run --resume "
            + folder);
  }
}
