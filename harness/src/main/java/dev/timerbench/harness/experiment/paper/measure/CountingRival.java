package dev.timerbench.harness.experiment.paper.measure;

import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.engine.fork.Rival;
import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.PaperCase;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import dev.timerbench.harness.experiment.paper.cells.Study;
import dev.timerbench.structures.contract.HangTimeout;
import java.time.Duration;
import java.util.Map;

/** Counts one case. Counting is not timed, so it is done beside the other rivals. */
final class CountingRival implements Rival {
  private final PaperCase setup;
  private final QueueFactory lab;
  private Map<? extends Metric, Double> counts = Map.of();

  CountingRival(PaperCase setup, QueueFactory lab) {
    this.setup = setup;
    this.lab = lab;
  }

  @Override
  public void prepare() {
    counts = switch (setup.study()) {
      case WORK -> SchemeWork.count(lab, setup.scheme(), setup.value());
      case TOUCHES -> touches();
      case EXAMPLE_STEPS -> HierarchyCounts.exampleStep(lab, setup.value());
      default -> singleCounts();
    };
  }

  @Override
  public Map<? extends Metric, Double> measure() {
    return counts;
  }

  @Override
  public HangTimeout hangTimeout() {
    return new HangTimeout(Duration.ofMinutes(5));
  }

  private Map<Count, Double> touches() {
    String spec =
        setup.scheme() == Scheme.HASHED ? HashedCounts.UNSORTED : setup.scheme().spec(Study.TIMERS);
    SteadyStateCounts steady =
        SteadyStateCounts.of(lab, spec, Study.TIMERS, DelayDistribution.UNIFORM, setup.value());
    return Map.of(
        Count.TOUCHES_PER_TICK,
        steady.touchesPerTick(),
        Count.MIGRATIONS_PER_TIMER,
        steady.migrationsPerTimer());
  }

  private Map<Count, Double> singleCounts() {
    return switch (setup.scheme()) {
      case SORTED -> ListCounts.count(lab);
      case SORTED_BUCKETS -> new HashedCounts(lab).scheme5();
      case HASHED -> new HashedCounts(lab).scheme6();
      case HIERARCHY -> HierarchyCounts.count(lab);
      default ->
        Map.of(Count.UNEXPIRED_TOUCHED, (double) SteadyStateCounts.of(
                lab, setup.scheme().structure, Study.TIMERS, DelayDistribution.UNIFORM, 4096)
            .passedByTicks());
    };
  }
}
