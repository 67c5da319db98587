package dev.timerbench.harness.cli;

import dev.timerbench.harness.engine.ForkingMeasurer;
import dev.timerbench.harness.engine.RaceSetup;
import dev.timerbench.harness.engine.Session;
import dev.timerbench.harness.engine.fork.TempFolder;
import dev.timerbench.harness.experiment.Experiment;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.report.Report;
import dev.timerbench.harness.report.chart.Fonts;
import dev.timerbench.harness.stats.Analysis;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.function.Consumer;

/** What the commands that measure have in common. */
final class Runs {
  private Runs() {}

  /** Lets {@code work} drive a session on a folder, and returns what is there afterwards. */
  static Analysis measure(Path folder, Run run, Subcommand command, Consumer<Session> work) {
    // A machine without fonts can still measure, for a report that is drawn elsewhere.
    if (!Fonts.arePresent()) {
      command.err().println("timerbench: this will measure, but draw no charts: " + Fonts.MISSING);
    }
    Experiment experiment = Experiments.of(run.plan());
    try (TempFolder temp = new TempFolder()) {
      RaceSetup setup = experiment.open(run.plan(), temp.folder());
      Session session = new Session(
          folder,
          run,
          experiment,
          setup,
          new ForkingMeasurer(run.plan(), setup, temp),
          command.err());
      work.accept(session);
      session.finish();
      return session.analysis();
    }
  }

  static Report report(Analysis analysis) {
    return new Report(analysis, Experiments.of(analysis.run().plan()).page(analysis));
  }

  /** Writes the report, and prints its path. */
  static void write(Report report, Path folder, PrintWriter out) {
    out.println("Report: " + report.write(folder));
    out.flush();
  }

  static int exitStatus(Analysis analysis) {
    boolean failed =
        analysis.run().outcomes().stream().anyMatch(outcome -> outcome.status() == Status.FAILED);
    return failed || Experiments.of(analysis.run().plan()).failsCheck(analysis) ? Main.FAILED : 0;
  }
}
