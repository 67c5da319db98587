package dev.timerbench.harness.record;

import static java.util.Objects.requireNonNullElse;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A run of tapes in formats 1 to 3, each of which only added keys to the one before. */
record OldTapeRun(int format, Plan plan, List<RunOrigin> origins, List<OldOutcome> outcomes) {
  /**
   * One cell.
   *
   * @param forks per replicate, the nanoseconds per event of each turn
   * @param races per replicate, numbered afresh at each point
   * @param costs measured in the first fork
   * @param operations one value for each of the first few forks
   */
  record OldOutcome(
      Cell cell,
      Status status,
      String reason,
      List<List<Double>> forks,
      List<Integer> races,
      Map<String, Double> costs,
      Map<String, List<Double>> operations,
      double seconds) {
    OldOutcome {
      races = requireNonNullElse(races, List.of());
      operations = requireNonNullElse(operations, Map.of());
    }

    private Map<String, List<Double>> samples(int fork) {
      Map<String, List<Double>> samples = new TreeMap<>();
      samples.put("ns_per_event", forks.get(fork));
      if (fork == 0) {
        costs.forEach((key, value) -> samples.put(key, List.of(value)));
      }
      operations.forEach((key, values) ->
          values.stream().skip(fork).limit(1).forEach(value -> samples.put(key, List.of(value))));
      return samples;
    }
  }

  private record RaceAtPoint(String workload, Point point, int race) {}

  Run migrate() {
    Map<RaceAtPoint, Integer> numbers = new HashMap<>();
    List<Outcome> migrated = new ArrayList<>();
    for (OldOutcome old : outcomes) {
      List<Replicate> replicates = new ArrayList<>();
      for (int fork = 0; fork < old.forks.size(); fork++) {
        int race = old.races.isEmpty()
            ? Replicate.NO_RACE
            : numbers.computeIfAbsent(
                new RaceAtPoint(old.cell.workload(), old.cell.point(), old.races.get(fork)),
                _ -> numbers.size() + 1);
        replicates.add(new Replicate(race, old.samples(fork)));
      }
      migrated.add(new Outcome(old.cell, old.status, old.reason, replicates, old.seconds));
    }
    return new Run(
        Run.FORMAT,
        plan,
        origins.stream().map(origin -> origin.migratedFrom(format)).toList(),
        migrated);
  }
}
