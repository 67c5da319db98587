package dev.timerbench.harness.record;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Shard;
import dev.timerbench.workloads.InputException;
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
  /**
   * Format 2 adds owner-bytes, and its tapes hold every kind of timer. Format 3 adds races. Each
   * only adds keys, so the earlier ones read as they are.
   */
  public static final int FORMAT = 3;

  public static final int FIRST_FORMAT = 1;
  public static final int FIRST_WITH_RACES = 3;

  public Run {
    requireNonNull(plan, "the run has no plan");
    origins = List.copyOf(origins);
    outcomes = List.copyOf(outcomes);
  }

  /** Returns what its races took, over all its shards. */
  public Effort effort() {
    return origins.stream()
        .flatMap(origin -> Stream.ofNullable(origin.effort()))
        .reduce(Effort.NONE, Effort::plus);
  }

  /** Joins shards of one plan. */
  public static Run join(List<Run> parts) {
    Run first = parts.get(0);
    Set<Shard> seen = new HashSet<>();
    for (Run part : parts) {
      if (!part.plan.equals(first.plan)) {
        throw new InputException(
            "these runs have different profiles or options, so they cannot be joined; use compare");
      }
      for (RunOrigin origin : part.origins) {
        if (!seen.add(origin.shard())
            || origin.shard().count() != first.origins.get(0).shard().count()) {
          throw new InputException("these runs overlap at shard " + origin.shard()
              + "; only different shards of one run can be joined");
        }
        if (!origin.build().equals(first.origins.get(0).build())) {
          throw new InputException("these shards were measured by different builds of timerbench");
        }
      }
    }
    return new Run(
        first.format,
        first.plan,
        parts.stream().flatMap(part -> part.origins.stream()).toList(),
        parts.stream().flatMap(part -> part.outcomes.stream()).toList());
  }
}
