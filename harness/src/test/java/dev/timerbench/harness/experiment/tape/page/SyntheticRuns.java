package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.ExperimentConfig;
import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Shard;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.config.TurnMetric;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.experiment.tape.measure.Cost;
import dev.timerbench.harness.experiment.tape.measure.TapeMetric;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunOrigin;
import dev.timerbench.structures.Family;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.generated.Delays;
import dev.timerbench.workloads.generated.TimerKind;
import dev.timerbench.workloads.generated.Workload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * Seeded runs in which each later structure starts slower and grows less; all meet at 300 timers.
 */
final class SyntheticRuns {
  private SyntheticRuns() {}

  static Run of(
      List<String> labels, List<String> workloads, Map<Axis, List<Double>> axes, Set<Cost> costs) {
    Workload workload = new Workload(
        "Made up",
        List.of(new TimerKind(1, new Delays.Uniform(1, 1000), 0.5, null, 0, null, 0)),
        Clock.EVERY_TICK,
        0,
        0,
        null);
    Plan plan = new Plan(
        "synthetic",
        "Made up",
        labels.stream()
            .map(label -> new Entrant(
                label,
                label.replace("#2", ""),
                label.endsWith("heap")
                    ? Family.HEAP
                    : label.endsWith("wheel") ? Family.WHEEL : Family.OTHER,
                label.startsWith("jdk"),
                "Made up",
                label.equals("simple-wheel")))
            .toList(),
        workloads.stream()
            .<WorkloadSource>map(name -> new WorkloadSource.Generated(name, workload))
            .toList(),
        axes,
        1,
        new Timing(3, 1, 1, 1, 1000, 0, 1, true, List.of(), 0.05, null),
        List.of(),
        List.of(),
        ExperimentConfig.TAPE);
    List<String> specs = plan.entrants().stream().map(Entrant::spec).toList();
    Random random = new Random(1);
    List<Outcome> outcomes = new ArrayList<>();
    for (WorkloadPoint place : plan.points()) {
      int firstRace = 1 + 3 * outcomes.size();
      for (Entrant entrant : plan.entrants()) {
        double time = 40
            * Math.pow(place.point().timers() / 300.0, 0.5 / (1 + specs.indexOf(entrant.spec())));
        Map<Metric, Double> measured = new HashMap<>();
        costs.forEach(cost -> measured.put(cost, Math.floor(time / 5)));
        Outcome outcome = null;
        for (int race = firstRace; race < firstRace + 3; race++) {
          measured.put(TurnMetric.NS_PER_EVENT, time * random.nextDouble(0.995, 1.005));
          Outcome fork = Fixtures.outcome(place.cell(entrant.label()), race, measured);
          outcome = outcome == null ? fork : outcome.and(fork);
        }
        outcomes.add(outcome);
      }
      outcomes.add(Fixtures.outcome(
          place.cell(Cell.FLOOR),
          firstRace,
          Map.of(
              TurnMetric.NS_PER_EVENT,
              2.0,
              TapeMetric.MEAN_DELAY_TICKS,
              place.point().timers() / 10.0)));
    }
    return new Run(Run.FORMAT, plan, List.of(RunOrigin.now(Shard.WHOLE)), outcomes);
  }
}
