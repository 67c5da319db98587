package dev.timerbench.harness.threads;

import static java.util.Objects.requireNonNullElse;

import dev.timerbench.harness.config.ContentionSettings;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.ServicesSettings;
import dev.timerbench.harness.config.Shard;
import dev.timerbench.harness.config.Sweeps;
import dev.timerbench.harness.engine.Progress;
import dev.timerbench.harness.engine.fork.MachineLock;
import dev.timerbench.harness.engine.fork.TempFolder;
import dev.timerbench.harness.experiment.contention.ContentionStudy;
import dev.timerbench.harness.experiment.services.ServicesStudy;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunFile;
import dev.timerbench.harness.record.RunOrigin;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.threads.fork.TrialFailure;
import dev.timerbench.harness.threads.fork.TrialFork;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The content of run.json on this track. Its plan has no axes: the study has its own. */
public record StudyRun(int format, Plan plan, RunOrigin origin, Study<?, ?> study) {
  public static StudyRun begin(Plan whole, Sweeps sweeps) {
    Plan plan = new Plan(
        whole.profile(),
        whole.description(),
        whole.entrants(),
        sweeps.playsWorkloads() ? whole.loads() : List.of(),
        Map.of(),
        whole.seed(),
        whole.timing(),
        List.of(),
        whole.plugins());
    Study<?, ?> study = sweeps instanceof ServicesSettings services
        ? ServicesStudy.begin(services, plan)
        : new ContentionStudy((ContentionSettings) sweeps, List.of());
    return new StudyRun(Run.FORMAT, plan, RunOrigin.now(Shard.WHOLE), study);
  }

  /** Measures what is missing, and saves after each fork. */
  public StudyRun complete(Path folder, PrintWriter log) {
    try (TempFolder scratch = new TempFolder()) {
      return complete(study, folder, log, scratch);
    }
  }

  public boolean hasFailures() {
    return study.results().stream().anyMatch(result -> result.status() == Status.FAILED);
  }

  /** As {@link Study#report}. */
  public Path report(Path folder, PrintWriter out) {
    return study.report(plan, origin, folder, out);
  }

  private <C, R> StudyRun complete(
      Study<C, R> begun, Path folder, PrintWriter log, TempFolder scratch) {
    List<C> forks = begun.forks(plan);
    Study.Meter<C, R> meter =
        begun.meter(plan, new TrialFork(scratch.folder(), plan.timing().jvmOptions()));
    List<Result<C, R>> results = new ArrayList<>(begun.results());
    int resumedAt = results.size();
    long began = System.nanoTime();
    StudyRun saved = this;
    RunFile.write(folder, saved);
    while (results.size() < forks.size()) {
      Result<C, R> result =
          MachineLock.hold(() -> measure(meter, forks.get(results.size()), results, scratch));
      results.add(result);
      saved = new StudyRun(format, plan, origin, begun.withResults(List.copyOf(results)));
      RunFile.write(folder, saved);
      double secondsEach =
          (double) (System.nanoTime() - began) / 1e9 / (results.size() - resumedAt);
      Progress.print(
          log,
          results.size() + "/" + forks.size(),
          Math.round(secondsEach * (forks.size() - results.size())),
          result.cell() + ": "
              + requireNonNullElse(result.reading(), result.status() + ": " + result.reason()));
    }
    return saved;
  }

  private static <C, R> Result<C, R> measure(
      Study.Meter<C, R> meter, C cell, List<Result<C, R>> earlier, TempFolder scratch) {
    try {
      return new Result<>(cell, Status.OK, "", meter.measure(cell, earlier));
    } catch (TrialFailure failure) {
      if (failure.status() == Status.FAILED) {
        scratch.waitOutInterrupt();
      }
      return new Result<>(cell, failure.status(), failure.reason(), null);
    } catch (IOException e) {
      throw scratch.cannotWrite(e);
    }
  }
}
