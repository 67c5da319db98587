package dev.timerbench.harness.record;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Shard;
import dev.timerbench.workloads.InputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The content of run.json.
 *
 * @param origins one, or one per shard of a joined run
 * @param outcomes in the order measured; a run that was cut short has fewer than its plan
 */
public record Run(int format, Plan plan, List<RunOrigin> origins, List<Outcome> outcomes) {
  public static final int FORMAT = 4;

  public Run {
    requireNonNull(plan, "the run has no plan");
    origins = List.copyOf(origins);
    outcomes = List.copyOf(outcomes);
    if (origins.isEmpty()) {
      throw new IllegalArgumentException("the run has no origin");
    }
  }

  /** Returns a run that has measured nothing yet. */
  public static Run begin(Plan plan, Shard shard) {
    return new Run(FORMAT, plan, List.of(RunOrigin.now(shard)), List.of());
  }

  /** Returns the format in which it was first saved, which tells how it was measured. */
  public int originalFormat() {
    return requireNonNullElse(origins.getFirst().migratedFrom(), format);
  }

  /** Returns false if it, or one of its shards, was interrupted. */
  @JsonIgnore
  public boolean isFinished() {
    return origins.stream().allMatch(origin -> origin.unfinished() == null);
  }

  /** Returns the highest number that a race has. */
  public int lastRace() {
    return outcomes.stream()
        .flatMap(outcome -> outcome.replicates().stream())
        .mapToInt(Replicate::race)
        .max()
        .orElse(0);
  }

  /** Returns what its races took, over all its shards. */
  public Effort effort() {
    return origins.stream()
        .flatMap(origin -> Stream.ofNullable(origin.effort()))
        .reduce(Effort.NONE, Effort::plus);
  }

  /** Joins shards of one plan. */
  public static Run join(List<Run> parts) {
    Run first = parts.getFirst();
    Set<Shard> seen = new HashSet<>();
    List<Outcome> outcomes = new ArrayList<>();
    int racesSoFar = 0;
    for (Run part : parts) {
      if (!part.plan.equals(first.plan)) {
        throw new InputException(
            "these runs have different profiles or options, so they cannot be joined; use compare");
      }
      for (RunOrigin origin : part.origins) {
        if (!seen.add(origin.shard())
            || origin.shard().count() != first.origins.getFirst().shard().count()) {
          throw new InputException("these runs overlap at shard " + origin.shard()
              + "; only different shards of one run can be joined");
        }
        if (!origin.build().equals(first.origins.getFirst().build())) {
          throw new InputException("these shards were measured by different builds of timerbench");
        }
      }
      // Each shard has numbered its races from 1.
      for (Outcome outcome : part.outcomes) {
        outcomes.add(outcome.withRacesShifted(racesSoFar));
      }
      racesSoFar += part.lastRace();
    }
    return new Run(
        first.format,
        first.plan,
        parts.stream().flatMap(part -> part.origins.stream()).toList(),
        outcomes);
  }
}
