package dev.timerbench.harness.threads;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.experiment.contention.ContentionStudy;
import dev.timerbench.harness.experiment.services.ServicesStudy;
import dev.timerbench.harness.record.RunOrigin;
import dev.timerbench.harness.threads.fork.TrialFailure;
import dev.timerbench.harness.threads.fork.TrialFork;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/**
 * What a profile of this track sweeps, with the results so far.
 *
 * @param <C> a cell, which prints as in progress lines
 * @param <R> what one fork reads, likewise
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "track")
@JsonSubTypes({
  @JsonSubTypes.Type(value = ContentionStudy.class, name = "contention"),
  @JsonSubTypes.Type(value = ServicesStudy.class, name = "services")
})
public interface Study<C, R> {
  /** Measures one cell in one fork, knowing what came before. */
  interface Meter<C, R> {
    R measure(C cell, List<Result<C, R>> earlier) throws IOException, TrialFailure;
  }

  /** Returns a cell for each fork, in the order of measuring. */
  List<C> forks(Plan plan);

  Meter<C, R> meter(Plan plan, TrialFork fork);

  /** One for each of the first so many {@link #forks}. */
  List<Result<C, R>> results();

  Study<C, R> withResults(List<Result<C, R>> results);

  /** Writes the tables, charts and page, prints the headlines, and returns the page's path. */
  Path report(Plan plan, RunOrigin origin, Path folder, PrintWriter out);
}
