package dev.timerbench.harness.experiment.contention;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.catalog.StructureRef;
import dev.timerbench.harness.engine.fork.Rival;
import dev.timerbench.structures.concurrent.Sharding;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContentionTest {
  @Test
  void threadsGoUpToTheCoresAndBeyond() {
    assertThat(ContentionSettings.around(6)).containsExactlyInAnyOrder(1, 2, 4, 6, 8);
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
