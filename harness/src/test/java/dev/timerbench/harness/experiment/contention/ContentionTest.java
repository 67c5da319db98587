package dev.timerbench.harness.experiment.contention;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.config.ContentionSettings;
import dev.timerbench.harness.threads.fork.Structure;
import dev.timerbench.structures.concurrent.Sharding;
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
  void aCrowdLosesNoTimerAndLetsSomeExpire(Sharding sharding) throws Exception {
    ContentionCell cell = new ContentionCell("quad-heap", sharding, 3, 0.5);
    Throughput reading =
        new ContentionTrial(cell, new Structure("quad-heap", List.of()), 1000, 1, 1, 300, 1).run();
    assertThat(reading.expiredShare()).isStrictlyBetween(0.0, 1.0);
  }
}
