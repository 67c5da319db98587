package dev.timerbench.harness.experiment;

import dev.timerbench.harness.config.ExperimentType;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.engine.RaceSetup;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.report.page.Page;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.workloads.InputException;
import java.nio.file.Path;
import java.util.List;

/**
 * One kind of measurement. It says what its cells are, which samples each yields, and what its page
 * shows. Forks, saving, resuming, shards, intervals and comparing are the same for all.
 */
public interface Experiment extends ExperimentType {
  /**
   * Throws an {@link InputException} for a plan that it cannot measure, before any folder is made.
   */
  default void check(Plan plan) {}

  /** Starts a run, whose files for forks go in a temporary folder. */
  RaceSetup open(Plan plan, Path temp);

  /** Returns what to show of a run, which may be partial. It measures nothing. */
  Page page(Analysis analysis);

  /** Returns whether the results fail a check of its own, so that the command should fail. */
  default boolean failsCheck(Analysis analysis) {
    return false;
  }

  /** Returns what a reader should know before trusting a comparison of two runs. */
  default List<String> caveats(Run first, Run second) {
    return List.of();
  }
}
