package dev.timerbench.harness.report;

import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.record.Effort;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunOrigin;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.LongStream;

/** Where and how any run was measured, in words. */
public final class RunFacts {
  private RunFacts() {}

  /** Returns a warning if turns that were disturbed had to be kept. */
  public static Optional<String> disturbance(Run run) {
    int forks = run.effort().disturbedForks();
    return Optional.of("In " + Phrases.plural(forks, "fork")
            + " a structure kept losing the processor, even when measured again, so its time is too"
            + " long. Either the machine was busy, or the structure waits.")
        .filter(sentence -> forks > 0);
  }

  /** Returns a warning if cells or replicates are missing. */
  static Optional<String> partial(Analysis analysis) {
    int missing = analysis.missing().size();
    return Optional.of("This run is partial: "
            + (missing > 0
                ? Phrases.plural(missing, "cell") + " not measured."
                : "it was interrupted before every cell had all its replicates."))
        .filter(sentence -> missing > 0 || !analysis.run().isFinished());
  }

  static Optional<String> mixedMachines(Run run) {
    return Optional.of(
            "The shards ran on different kinds of machine, so figures from different shards cannot be compared.")
        .filter(sentence ->
            run.origins().stream().map(RunOrigin::machine).distinct().count() > 1);
  }

  /** Returns a sentence for each fact about the machine and the timing. */
  static List<String> of(Analysis analysis) {
    Run run = analysis.run();
    Metric metric = analysis.metric();
    List<String> facts = new ArrayList<>();
    for (RunOrigin origin : run.origins()) {
      facts.add((origin.shard().count() > 1 ? "Shard " + origin.shard() + ": " : "")
          + origin.machine() + ". Build " + origin.build() + ", started " + origin.started() + ".");
    }
    List<CellTime> timed = analysis.outcomes().stream()
        .flatMap(outcome -> analysis.row(outcome.cell()).stream())
        .toList();
    if (!timed.isEmpty()) {
      facts.add("Replicates per timed cell, each from a fresh JVM: %s. Samples per replicate: %s."
          .formatted(
              extremes(timed.stream().mapToLong(CellTime::replicates)),
              extremes(timed.stream()
                  .flatMapToLong(row -> row.outcome()
                      .replicatesOf(metric)
                      .mapToLong(replicate -> replicate.samplesOf(metric).count())))));
    }
    facts.add("An interval is Student's 95% interval over three or more replicates.");
    Effort effort = run.effort();
    if (effort.seconds() > 0) {
      facts.add(
          "Measuring took %.0f s, of which %.0f s went to what the first replicates left open. Forks that were run again: %d."
              .formatted(effort.seconds(), effort.refiningSeconds(), effort.repeatedForks()));
    }
    List<String> options =
        effort.jvmOptions().isEmpty() ? run.plan().timing().jvmOptions() : effort.jvmOptions();
    facts.add("JVM options: " + (options.isEmpty() ? "none" : String.join(" ", options))
        + ". Seed: " + run.plan().seed() + ".");
    return facts;
  }

  private static String extremes(LongStream counts) {
    LongSummaryStatistics all = counts.summaryStatistics();
    return all.getMin() + (all.getMin() == all.getMax() ? "" : " to " + all.getMax());
  }
}
