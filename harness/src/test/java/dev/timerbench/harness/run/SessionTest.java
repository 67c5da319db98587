package dev.timerbench.harness.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.timerbench.harness.analysis.Analysis;
import dev.timerbench.harness.analysis.Change;
import dev.timerbench.harness.analysis.Sweep;
import dev.timerbench.harness.plan.Cell;
import dev.timerbench.harness.plan.Dial;
import dev.timerbench.harness.plan.Heat;
import dev.timerbench.harness.plan.Plan;
import dev.timerbench.harness.plan.Shard;
import dev.timerbench.harness.profile.Planner;
import dev.timerbench.harness.profile.Profiles;
import dev.timerbench.harness.results.Origin;
import dev.timerbench.harness.results.Outcome;
import dev.timerbench.harness.results.Run;
import dev.timerbench.harness.results.RunFile;
import dev.timerbench.harness.results.Status;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sessions on curves with known answers, which stand in for forks. */
class SessionTest {
  private static final String LIST = "sorted-list";
  private static final String HEAP = "binary-heap";

  @TempDir
  Path folder;

  /** A list that takes as many ns as there are timers, against a heap that takes 300. */
  private static double crossingAt300(Cell cell) {
    return cell.structure().equals(LIST) ? cell.point().timers() : 300;
  }

  private static final class Curves implements Measurer {
    final ToDoubleFunction<Cell> nanos;
    final double noise;
    final Random random;
    final List<Cell> forks = new ArrayList<>();
    int forksUntilKilled = Integer.MAX_VALUE;

    Curves(ToDoubleFunction<Cell> nanos, double noise, long seed) {
      this.nanos = nanos;
      this.noise = noise;
      this.random = new Random(seed);
    }

    @Override
    public Outcome measure(Heat heat, String structure, boolean first) {
      if (forksUntilKilled-- == 0) {
        throw new IllegalStateException("killed");
      }
      Cell cell = heat.cell(structure);
      forks.add(cell);
      double time = nanos.applyAsDouble(cell) * Math.exp(noise * random.nextGaussian());
      return time > 50_000
          ? Outcome.without(cell, Status.OVER_BUDGET, "slow")
          : new Outcome(cell, Status.OK, "", List.of(List.of(time)), Map.of(), 0);
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void narrowsACrossoverToTheResolutionInFewForks(long seed) {
    Curves curves = new Curves(SessionTest::crossingAt300, 0.02, seed);
    Sweep sweep = complete(planner(LIST, HEAP), curves).sweeps().get(0);
    assertThat(sweep.crossovers()).singleElement().satisfies(crossover -> {
      assertThat(crossover.fasterBelow()).isEqualTo(LIST);
      assertThat(crossover.estimate()).isCloseTo(300, withinPercentage(6));
      assertThat(300.0).isStrictlyBetween(crossover.low(), crossover.high());
      assertThat(crossover.high() / crossover.low()).isLessThan(1.8);
    });
    assertThat(sweep.winnerChanges()).isEqualTo(sweep.crossovers());
    assertThat(curves.forks.stream().filter(cell -> !cell.measuresFloor()))
        .hasSizeLessThanOrEqualTo(12 + 4 * 8);
  }

  @ParameterizedTest
  @CsvSource({"1, 0.1", "1.02, 0", "1.1, 0.1", "3, 0.1"})
  void parallelCurvesNeverCrossHoweverNoisy(double ratio, double noise) {
    for (long seed = 0; seed < 10; seed++) {
      Curves curves = new Curves(
          cell ->
              Math.log(cell.point().timers() + 1.0) * (cell.structure().equals(LIST) ? ratio : 1),
          noise,
          seed);
      assertThat(complete(planner(LIST, HEAP), curves).sweeps().get(0).crossovers())
          .isEmpty();
    }
  }

  @Test
  void aStructureEnteredTwiceIsTied() {
    Sweep sweep =
        complete(planner(HEAP, HEAP), new Curves(cell -> 20, 0.05, 1)).sweeps().get(0);
    assertThat(sweep.reigns())
        .singleElement()
        .satisfies(
            reign -> assertThat(reign.leaders()).containsExactlyInAnyOrder(HEAP, HEAP + "#2"));
  }

  @ParameterizedTest
  @CsvSource({"100000, 1.8, 1", "1000000, 1.8, 2", "1000000, 3, 1"})
  void oneForkNeedsAWiderLeadAtAMillionTimers(int timers, double ratio, int leaders) {
    Curves curves = new Curves(cell -> cell.structure().equals(LIST) ? 10 * ratio : 10, 0, 1);
    Planner planner = planner(LIST, HEAP).axis(Dial.TIMERS, List.of(timers / 2, timers));
    assertThat(complete(planner, curves).sweeps().get(0).reigns())
        .singleElement()
        .satisfies(reign -> assertThat(reign.leaders()).hasSize(leaders));
  }

  @Test
  void theWinnerOfARangeIsNeverSlowerOverItThanTheRunnerUp() {
    Curves curves = new Curves(
        cell -> cell.structure().equals(HEAP) ? 10 : cell.point().timers() < 100_000 ? 8.5 : 16,
        0,
        1);
    Plan plan = planner(LIST, HEAP).plan();
    Session session =
        new Session(folder, begin(plan, Shard.WHOLE), curves, new PrintWriter(Writer.nullWriter()));
    plan.heats(Shard.WHOLE).forEach(session::measure);
    assertThat(Analysis.of(session.run()).sweeps().get(0).reigns())
        .extracting(reign -> reign.leaders().get(0))
        .containsExactly(LIST, HEAP);
  }

  @Test
  void tiedPointsBeforeAChangeGoToTheFasterSide() {
    Curves curves = new Curves(
        cell -> cell.structure().equals(HEAP)
            ? 10
            : cell.point().timers() < 100 ? 5 : cell.point().timers() < 100_000 ? 10.2 : 20,
        0,
        1);
    assertThat(complete(planner(LIST, HEAP), curves).sweeps().get(0).reigns())
        .extracting(reign -> reign.to())
        .containsExactly(10.0, 100_000.0);
  }

  @Test
  void findsBothCrossoversOfCurvesThatCrossTwice() {
    Curves curves = new Curves(
        cell -> cell.structure().equals(LIST)
            ? 10 * (1 + Math.pow(Math.log10(cell.point().timers()) - 2.5, 2))
            : 20,
        0,
        1);
    assertThat(complete(planner(LIST, HEAP), curves).sweeps().get(0).crossovers())
        .satisfiesExactly(
            crossover -> assertThat(crossover.estimate()).isCloseTo(31.6, withinPercentage(5)),
            crossover -> assertThat(crossover.estimate()).isCloseTo(3162, withinPercentage(5)));
  }

  @Test
  void locatesACrossoverOnTheShareStopped() {
    Planner planner =
        planner(LIST, HEAP).axis(Dial.TIMERS, List.of(100)).axis(Dial.STOPPED, List.of(0, 1));
    Curves curves = new Curves(
        cell -> cell.structure().equals(LIST)
            ? Math.exp(8 * (cell.point().get(Dial.STOPPED) - 0.3))
            : 1,
        0,
        1);
    assertThat(complete(planner, curves).sweeps().get(0).crossovers())
        .singleElement()
        .satisfies(crossover -> {
          assertThat(crossover.estimate()).isCloseTo(0.3, within(0.001));
          assertThat(crossover.high() - crossover.low()).isLessThan(0.1);
        });
  }

  @Test
  void leavesAListOutOfLargerSizesOnceItIsOverBudget() {
    Curves curves = new Curves(SessionTest::crossingAt300, 0, 1);
    Analysis analysis =
        complete(planner(LIST, HEAP).axis(Dial.TIMERS, List.of(1000, 100_000, 1_000_000)), curves);
    assertThat(analysis.outcomes())
        .filteredOn(outcome -> outcome.cell().structure().equals(LIST))
        .extracting(Outcome::status)
        .containsExactly(Status.OK, Status.OVER_BUDGET, Status.OVER_BUDGET);
    assertThat(curves.forks).filteredOn(cell -> cell.structure().equals(LIST)).hasSize(2);
  }

  @Test
  void aListThatWasTimedAtMoreThanTheBudgetIsLeftOutToo() {
    Curves curves = new Curves(SessionTest::crossingAt300, 0, 1);
    assertThat(complete(planner(LIST).axis(Dial.TIMERS, List.of(100, 2000, 4000)), curves)
            .outcomes())
        .extracting(Outcome::status)
        .containsExactly(Status.OK, Status.OK, Status.OVER_BUDGET);
  }

  @Test
  void triesAWheelAgainAtLargerSizes() {
    Curves curves = new Curves(cell -> cell.point().timers() == 100 ? 1e6 : 10, 0, 1);
    Analysis analysis =
        complete(planner("hashed-wheel").axis(Dial.TIMERS, List.of(10, 100, 1000)), curves);
    assertThat(analysis.outcomes())
        .extracting(Outcome::status)
        .containsExactly(Status.OK, Status.OVER_BUDGET, Status.OK);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 7, 18, 19, 21})
  void resumingAfterAKillMeasuresOnlyWhatIsMissing(int forksBeforeKill) {
    Curves whole = new Curves(SessionTest::crossingAt300, 0, 1);
    complete(planner(LIST, HEAP), whole);

    Curves killed = new Curves(SessionTest::crossingAt300, 0, 1);
    killed.forksUntilKilled = forksBeforeKill;
    assertThatThrownBy(() -> complete(planner(LIST, HEAP), killed)).hasMessage("killed");
    complete(RunFile.in(folder).run(), killed);
    assertThat(killed.forks).containsExactlyInAnyOrderElementsOf(whole.forks);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5})
  void shardsKeepRivalsTogetherAndJoinToTheWhole(int count) {
    Plan plan = planner(LIST, HEAP).workloads(List.of("expiry", "cancel")).plan();
    List<Run> parts = IntStream.rangeClosed(1, count)
        .mapToObj(index -> complete(
                begin(plan, new Shard(index, count)), new Curves(SessionTest::crossingAt300, 0, 1))
            .run())
        .toList();
    assertThat(parts)
        .allSatisfy(part -> assertThat(Analysis.of(part).missing()).hasSizeBetween(12, 20));
    assertThat(Analysis.of(Run.join(parts)).missing()).isEmpty();
    assertThatThrownBy(() -> Run.join(List.of(parts.get(0), parts.get(0))))
        .hasMessageContaining("overlap");
  }

  @Test
  void aComparisonShowsOnlyChangesBeyondTheNoise() {
    Analysis before = complete(planner(LIST, HEAP), new Curves(cell -> 10, 0.03, 1));
    Analysis after = complete(
        planner(LIST, HEAP), new Curves(cell -> cell.structure().equals(LIST) ? 20 : 10, 0.03, 2));
    assertThat(Change.between(before, after)).hasSize(12).allSatisfy(change -> {
      assertThat(change.isWorseThan(50)).isEqualTo(change.cell().structure().equals(LIST));
      assertThat(change.isWorseThan(150)).isFalse();
    });
    assertThat(Change.between(after, before)).noneMatch(change -> change.isWorseThan(0));
  }

  private static Planner planner(String... structures) {
    return new Planner(Profiles.load("quick"), List.of())
        .structures(List.of(structures))
        .workloads(List.of("expiry"));
  }

  private static Run begin(Plan plan, Shard shard) {
    return new Run(Run.FORMAT, plan, List.of(Origin.now(shard)), List.of());
  }

  private Analysis complete(Planner planner, Curves curves) {
    return complete(begin(planner.plan(), Shard.WHOLE), curves);
  }

  private Analysis complete(Run run, Curves curves) {
    new Session(folder, run, curves, new PrintWriter(Writer.nullWriter())).complete();
    return Analysis.of(RunFile.in(folder).run());
  }
}
