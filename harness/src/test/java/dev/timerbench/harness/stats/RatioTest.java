package dev.timerbench.harness.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.config.TurnMetric;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.record.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RatioTest {
  private static final Point POINT = Point.ORIGIN.with(WorkloadAxis.TIMERS, 100);

  @Test
  void driftCancelsBetweenRivalsThatTookTurns() {
    List<CellTime> rows = rows(outcome("a", 1, 11, 24, 39), outcome("b", 1, 10, 20, 30));

    // The ratios are 1.1, 1.2 and 1.3, and Student's t for two degrees of freedom is 4.303.
    Estimate ratio = Ratio.of(rows.get(0), rows.get(1)).estimate();
    assertThat(ratio.mean()).isCloseTo(1.1972, within(1e-4));
    assertThat(ratio.low()).isCloseTo(0.9728, within(1e-3));
    assertThat(ratio.high()).isCloseTo(1.4734, within(1e-3));
  }

  @Test
  void rivalsThatRanApartKeepTheirDriftInTheInterval() {
    List<CellTime> rows = rows(outcome("a", 1, 12, 24, 36), outcome("b", 4, 10, 20, 30));

    Ratio ratio = Ratio.of(rows.get(0), rows.get(1));
    assertThat(ratio.value()).isCloseTo(1.2, within(1e-9));
    assertThat(ratio.margin()).isCloseTo(2.523, within(0.01));
  }

  @Test
  void twoReplicatesGiveNoIntervalAndNoVerdict() {
    List<CellTime> rows = rows(outcome("a", 1, 100, 100), outcome("b", 1, 10, 10, 10));

    assertThat(rows.get(0).time().hasInterval()).isFalse();
    assertThat(Ratio.of(rows.get(0), rows.get(1)).verdict()).isEqualTo(Verdict.UNDECIDED);
  }

  @Test
  void timesAgreeWithRatiosWhenTheLeadersRacedOnInASlowSpell() {
    List<CellTime> rows = rows(
        outcome("a", 1, 10, 10, 10, 20, 20, 20),
        outcome("b", 1, 12, 12, 12),
        outcome("c", 1, 11, 11, 11, 22, 22, 22));

    assertThat(rows.get(1).time().mean() / rows.get(0).time().mean()).isCloseTo(1.2, within(1e-3));
  }

  @Test
  void oneRivalsOutlierLeavesAnothersTimeAlone() {
    List<CellTime> rows = rows(outcome("a", 1, 13, 13, 70), outcome("b", 1, 12, 12, 12));

    assertThat(rows.get(1).time().mean()).isCloseTo(12, within(1e-6));
  }

  @Test
  void replicatesThatRanAloneCount() {
    List<CellTime> rows =
        rows(outcome("a", 1, 100, 60, 60), outcome("b", 1, 10).and(outcome("b", 4, 10, 10)));

    assertThat(rows.get(0).time().mean()).isBetween(65.0, 72.0);
  }

  @Test
  void rivalsThatPartedAfterThreeForksUseTheirLaterOnesToo() {
    List<CellTime> rows = rows(
        outcome("a", 1, 9, 9, 9).and(outcome("a", 10, 9, 9, 9, 9)),
        outcome("b", 1, 9, 9, 9).and(outcome("b", 20, 9, 9, 9, 9)));

    assertThat(Ratio.of(rows.get(0), rows.get(1)).replicates()).isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource({
    "0.80, 0.99, FASTER",
    "1.01, 1.06, SLOWER",
    "1.01, 1.04, EQUAL",
    "0.96, 1.05, EQUAL",
    "0.94, 1.01, UNDECIDED",
    "NaN, NaN, UNDECIDED"
  })
  void anIntervalGivesOneVerdict(double low, double high, Verdict verdict) {
    assertThat(Verdict.of(new Estimate(1, low, high))).isEqualTo(verdict);
  }

  private static Outcome outcome(String structure, int firstRace, double... times) {
    return Fixtures.timed(new Cell(structure, "w", POINT), firstRace, times);
  }

  private static List<CellTime> rows(Outcome... rivals) {
    return Drift.timesOf(List.of(rivals), TurnMetric.NS_PER_EVENT);
  }
}
