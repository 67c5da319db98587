package dev.timerbench.harness.cli;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Shard;
import dev.timerbench.harness.engine.Session;
import dev.timerbench.harness.record.Folders;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunFile;
import dev.timerbench.harness.report.Report;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.workloads.InputException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say where a run goes and which part of it to measure, and the run itself. */
final class RunOptions {
  @Mixin
  OutOption out;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Measure only part I of N; report joins the parts.")
  String shard = Shard.WHOLE.toString();

  @Option(
      names = "--resume",
      paramLabel = "DIR",
      description = "Measure what an interrupted run is missing, and the cells that failed.")
  @Nullable
  Path resume;

  /**
   * Begins or resumes a run, shows it, and returns the exit status.
   *
   * @param planner is asked only for a new run
   * @param pathOut where the report's path is printed
   */
  int complete(Subcommand command, Supplier<Plan> planner, PrintWriter pathOut) {
    Run run = resume != null ? saved(resume, command) : begin(planner.get());
    Path folder = resume != null ? resume : out.create(run.plan().profile());
    command
        .err()
        .println("Saving to " + folder + "; if interrupted, continue with: timerbench run --resume "
            + folder);
    Analysis analysis = Runs.measure(folder, run, command, Session::complete);
    Report report = Runs.report(analysis);
    report.print(command.out());
    Runs.write(report, folder, pathOut);
    return Runs.exitStatus(analysis);
  }

  private Run begin(Plan plan) {
    Experiments.of(plan).check(plan);
    return Run.begin(plan, Shard.parse(shard));
  }

  private static Run saved(Path folder, Subcommand command) {
    if (command.given().matchedArgs().size() > 1) {
      throw new InputException("--resume takes everything from the saved run; give it alone");
    }
    RunFile.check(folder);
    Folders.claim(folder);
    Run run = RunFile.read(folder);
    if (run.origins().size() > 1) {
      throw new InputException(folder + " holds joined shards; resume each shard's own folder");
    }
    run.origins().getFirst().checkSameAsHere();
    return run;
  }
}
