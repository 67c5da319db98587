package dev.timerbench.harness.experiment.contention;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.catalog.StructureRef;
import dev.timerbench.harness.cli.Experiments;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.engine.fork.Rival;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.structures.concurrent.Sharding;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContentionTest {
  @Test
  void threadsGoUpToTheCoresAndBeyond() {
    assertThat(ContentionSettings.around(6)).containsExactlyInAnyOrder(1, 2, 4, 6, 8);
  }

  @Test
  void theConclusionGivesTheBestShardingAndItsMargins() {
    Plan plan = Fixtures.planner("contention").structures(List.of("adaptive")).plan();
    ContentionSettings settings = new ContentionSettings(
        List.of(Sharding.GLOBAL, Sharding.PER_THREAD), List.of(1, 2, 4), List.of(0.0), 1000);
    List<Outcome> outcomes = ContentionCase.all(plan.entrants(), settings).stream()
        .map(one -> Fixtures.outcome(
            one.cell(),
            1,
            Map.of(
                ContentionMetric.WALL_NS_PER_EVENT,
                one.sharding() == Sharding.GLOBAL ? 80.0 : 40.0 / one.threads())))
        .toList();

    assertThat(new ContentionSummary(Experiments.analyse(Fixtures.run(plan, outcomes)), settings, 2)
            .conclusions())
        .containsExactly(
            Block.conclusion(
                "With 2 threads on adaptive and 0% of stops crossing shards, per-thread has the highest rate: 4.00× (no interval) that of global, which is undecided; 2.00× (no interval) that of one thread, which is undecided."));
  }

  @ParameterizedTest
  @EnumSource(Sharding.class)
  void workersLoseNoTimerAndLetSomeExpire(Sharding sharding) throws Exception {
    Duration turn = Duration.ofMillis(300);
    Rival rival = new ContentionRival.Task(
            new ContentionCase("quad-heap", sharding, 3, 0.5),
            new StructureRef("quad-heap", List.of()),
            1000,
            turn,
            1)
        .create();
    rival.prepare();
    rival.takeTurn(turn);

    assertThat(rival.measure().get(ContentionMetric.EXPIRED_SHARE)).isStrictlyBetween(0.0, 1.0);
  }
}
