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
  private final QueueFactory queues;
  private Map<? extends Metric, Double> counts = Map.of();

  CountingRival(PaperCase setup, QueueFactory queues) {
    this.setup = setup;
    this.queues = queues;
  }

  @Override
  public void prepare() {
    counts = switch (setup.study()) {
      case WORK -> SchemeWork.count(queues, setup.scheme(), setup.value());
      case TOUCHES -> touches();
      case EXAMPLE_STEPS -> HierarchyCounts.exampleStep(queues, setup.value());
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
        SteadyStateCounts.of(queues, spec, Study.TIMERS, DelayDistribution.UNIFORM, setup.value());
    return Map.of(
        Count.TOUCHES_PER_TICK,
        steady.touchesPerTick(),
        Count.MIGRATIONS_PER_TIMER,
        steady.migrationsPerTimer());
  }

  private Map<Count, Double> singleCounts() {
    return switch (setup.scheme()) {
      case SORTED -> ListCounts.count(queues);
      case SORTED_BUCKETS -> new HashedCounts(queues).scheme5();
      case HASHED -> new HashedCounts(queues).scheme6();
      case HIERARCHY -> HierarchyCounts.count(queues);
      default ->
        Map.of(Count.UNEXPIRED_TOUCHED, (double) SteadyStateCounts.of(
                queues, setup.scheme().structure, Study.TIMERS, DelayDistribution.UNIFORM, 4096)
            .passedByTicks());
    };
  }
}
