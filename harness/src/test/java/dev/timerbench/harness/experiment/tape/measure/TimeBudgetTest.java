package dev.timerbench.harness.experiment.tape.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.engine.fork.Rival;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeBudgetTest {
  private static final long PERIOD = Rival.WATCH_PERIOD.toNanos();
  private static final long EVENTS_BEFORE = 10_000_000;

  private final TimeBudget budget = new TimeBudget(1_000, EVENTS_BEFORE);

  @ParameterizedTest
  @CsvSource({"140, false", "990, false", "1100, true", "1000000, true"})
  void onlyASteadyPaceOverTheBudgetSpendsIt(long nsPerEvent, boolean spent) {
    int looks = 200;
    for (int look = 0; look < looks; look++) {
      budget.charge(PERIOD);
    }
    assertThat(budget.isSpentAt(EVENTS_BEFORE + looks * PERIOD / nsPerEvent)).isEqualTo(spent);
  }

  @Test
  void stallsThatKeepComingSpendIt() {
    int stalls = 30;
    for (int stall = 0; stall < stalls; stall++) {
      budget.charge(1_000_000_000);
    }
    assertThat(budget.isSpentAt(EVENTS_BEFORE + stalls * 60_000L)).isTrue();
  }

  @Test
  void secondsOfGrowthAmongTheFirstEventsDoNotSpendIt() {
    for (int doubling = 0; doubling < 5; doubling++) {
      budget.charge(1_000_000_000);
    }
    assertThat(budget.isSpentAt(EVENTS_BEFORE + 1_000)).isFalse();
  }
}
