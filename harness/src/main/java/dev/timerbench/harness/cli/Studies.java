package dev.timerbench.harness.cli;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Sweeps;
import dev.timerbench.harness.record.Folders;
import dev.timerbench.harness.record.RunFile;
import dev.timerbench.harness.threads.StudyRun;
import dev.timerbench.workloads.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** What {@code run} and {@code report} do on the track of threads and real time. */
final class Studies {
  private Studies() {}

  static int run(Sweeps sweeps, Supplier<Plan> planner, @Nullable Path out, CommandLine command) {
    List<String> options = new ArrayList<>(List.of("--structures", "--plugin", "--out"));
    if (sweeps.playsWorkloads()) {
      options.add(1, "--workloads");
    }
    allowOnly(options, command);
    StudyRun run = StudyRun.begin(planner.get(), sweeps);
    return complete(run, Folders.create(out, run.plan().profile()), command);
  }

  static int resume(StudyRun run, Path folder, CommandLine command) {
    run.origin().checkSameAsHere();
    return complete(run, folder, command);
  }

  static int redraw(StudyRun run, Path saved, @Nullable Path out, CommandLine command) {
    allowOnly(List.of("--out"), command);

    Path folder = saved;
    if (out != null) {
      folder = Folders.create(out, run.plan().profile());
      RunFile.write(folder, run);
    }
    draw(run, folder, command);
    return 0;
  }

  private static int complete(StudyRun begun, Path folder, CommandLine command) {
    Runs.announce(folder, command);
    Runs.warnIfNoFonts(command);
    StudyRun run = begun.complete(folder, command.getErr());
    draw(run, folder, command);
    return run.hasFailures() ? Main.FAILED : 0;
  }

  private static void draw(StudyRun run, Path folder, CommandLine command) {
    Path page = run.report(folder, command.getOut());
    command.getOut().println("Report: " + page);
    command.getOut().flush();
  }

  private static void allowOnly(List<String> options, CommandLine command) {
    for (OptionSpec given : command.getParseResult().matchedOptions()) {
      if (!options.contains(given.longestName())) {
        throw new InputException(given.longestName()
            + " does not apply to this profile, which takes only " + String.join(", ", options));
      }
    }
  }
}
