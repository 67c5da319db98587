package dev.timerbench.harness.experiment.tape;

import static dev.timerbench.harness.experiment.tape.MadeUpRaces.planner;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.timerbench.harness.cli.Experiments;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.config.Shard;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.profile.Planner;
import dev.timerbench.harness.experiment.tape.page.TapePage;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunFile;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.report.Report;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.Crossover;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.Sweep;
import dev.timerbench.harness.stats.Verdict;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sessions on curves with known answers, which stand in for forks. */
class TapeRacesTest {
  private static final String LIST = "sorted-list";
  private static final String HEAP = "binary-heap";

  @TempDir
  Path folder;

  /** A list that takes as many ns as there are timers, against a heap that takes 300. */
  private static double crossingAt300(Cell cell) {
    return cell.structure().equals(LIST) ? cell.point().timers() : 300;
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void narrowsACrossoverToTheResolutionInFewForks(long seed) {
    MadeUpRaces curves = new MadeUpRaces(TapeRacesTest::crossingAt300, 0.02, seed);

    Sweep sweep =
        complete(planner(LIST, HEAP).until(0.05, null), curves).sweeps().get(0);

    assertThat(sweep.crossovers()).singleElement().satisfies(crossover -> {
      assertThat(crossover.fasterBelow()).isEqualTo(LIST);
      assertThat(crossover.estimate()).isCloseTo(300, withinPercentage(6));
      assertThat(300.0).isStrictlyBetween(crossover.low(), crossover.high());
      assertThat(crossover.high() / crossover.low()).isLessThanOrEqualTo(1.5);
      assertThat(crossover.state()).isEqualTo(Crossover.State.LOCATED);
    });
    assertThat(sweep.winnerChanges()).isEqualTo(sweep.crossovers());
    assertThat(curves.races).hasSizeLessThan(45);
  }

  @Test
  void aSlowCrossingIsAStretchWhereTheTwoAreShownEqual() {
    MadeUpRaces curves = new MadeUpRaces(
        cell ->
            cell.structure().equals(LIST) ? 10 * Math.pow(cell.point().timers() / 300.0, 0.02) : 10,
        0,
        1);

    Crossover crossover = complete(planner(LIST, HEAP).until(0.05, null), curves)
        .sweeps()
        .get(0)
        .crossovers()
        .get(0);

    // The ratio is within 5% of 1 from 26 timers to 3,440.
    List<Double> equal = crossover.pointsThatAre(Verdict.EQUAL);
    assertThat(crossover.state()).isEqualTo(Crossover.State.EQUAL);
    assertThat(List.of(crossover.low(), equal.get(0)))
        .allSatisfy(x -> assertThat(x).isBetween(26 / 1.5, 26 * 1.5));
    assertThat(crossover.high()).isBetween(3440.0, 3440 * 1.5);
  }

  /**
   * Sampling stops when a verdict is reached, which must not make false ones common. It does favour
   * narrow intervals: at the worst noise here, 89% hold the truth.
   */
  @ParameterizedTest
  @CsvSource({"1, 0.02", "1, 0.05", "1.07, 0.02", "1.07, 0.05"})
  void verdictsAndIntervalsHoldWhateverTheNoise(double truth, double noise) {
    Planner planner =
        planner(HEAP, LIST).axis(WorkloadAxis.TIMERS, List.of(100)).until(0.05, null);
    List<Ratio> ratios = new ArrayList<>();
    for (long seed = 0; seed < 400; seed++) {
      complete(
              planner,
              new MadeUpRaces(cell -> cell.structure().equals(LIST) ? 10 * truth : 10, noise, seed))
          .rankings()
          .forEach(
              at -> ratios.add(Ratio.of(at.row(LIST).orElseThrow(), at.row(HEAP).orElseThrow())));
    }

    assertThat(ratios)
        .filteredOn(ratio -> ratio.verdict() == (truth == 1 ? Verdict.EQUAL : Verdict.SLOWER))
        .hasSizeGreaterThanOrEqualTo(ratios.size() * 95 / 100);
    assertThat(ratios)
        .filteredOn(ratio ->
            ratio.estimate().low() <= truth && truth <= ratio.estimate().high())
        .hasSizeGreaterThanOrEqualTo(ratios.size() * 89 / 100);
  }

  @Test
  void closeLeadersGetMoreReplicatesAndASlowLoserFewer() {
    MadeUpRaces curves = new MadeUpRaces(
        cell -> switch (cell.structure()) {
          case LIST -> 900;
          case "go-heap" -> 20;
          default -> 10;
        },
        0.05,
        1);
    Planner planner =
        planner(LIST, HEAP, "quad-heap", "go-heap").axis(WorkloadAxis.TIMERS, List.of(100));

    Ranking ranking = complete(planner.until(0.001, 8), curves).rankings().get(0);

    assertThat(ranking.row(LIST).orElseThrow().replicates()).isEqualTo(1);
    assertThat(ranking.row("go-heap").orElseThrow().replicates()).isEqualTo(3);
    assertThat(ranking.row(HEAP).orElseThrow().replicates()).isGreaterThan(10);
    assertThat(complete(planner.until(0.05, 1000), curves).rankings().get(0).rows())
        .allMatch(row -> row.time().hasInterval());
  }

  @Test
  void theBaselineGetsAnIntervalHoweverSlowItIs() {
    MadeUpRaces curves = new MadeUpRaces(cell -> cell.structure().equals(HEAP) ? 900 : 10, 0.05, 1);
    Planner planner = planner(HEAP, "quad-heap", "go-heap").axis(WorkloadAxis.TIMERS, List.of(100));

    Ranking ranking = complete(planner.until(0.001, 8), curves).rankings().get(0);

    assertThat(ranking.row(HEAP).orElseThrow().replicates()).isEqualTo(3);
  }

  @Test
  void theTimeLeftCountsTheFirstRoundEvenPastTheLimit() {
    MadeUpRaces curves = new MadeUpRaces(_ -> 10, 0.05, 1);
    Planner planner = planner(HEAP, "quad-heap")
        .axis(WorkloadAxis.TIMERS, List.of(1, 10, 100, 1000, 10_000, 100_000));

    complete(planner.until(0.05, 1), curves);

    assertThat(curves.progress.toString())
        .containsPattern("race 3/6, about 0:0[1-3] left")
        .contains("race 6/6, about 0:00 left");
  }

  @Test
  void stopsAtThePrecisionOrTheTimeButMeasuresEveryCell() {
    MadeUpRaces curves = new MadeUpRaces(cell -> cell.structure().equals(LIST) ? 15 : 10, 0.03, 1);

    assertThat(complete(planner(LIST, HEAP).until(0.02, null), curves).rankings())
        .allSatisfy(at -> assertThat(at.ratio(at.rows().get(1)).margin()).isBetween(0.001, 0.02));
    assertThat(complete(planner(LIST, HEAP).until(0.001, 30), curves)
            .run()
            .effort()
            .seconds())
        .isBetween(29.0, 31.0);
    assertThat(complete(planner(LIST, HEAP).until(null, 1), curves).outcomes())
        .hasSize(12)
        .allSatisfy(outcome -> assertThat(outcome.replicates()).hasSize(1));
  }

  @Test
  void aStructureEnteredTwiceIsEqual() {
    Sweep sweep = complete(planner(HEAP, HEAP), new MadeUpRaces(cell -> 20, 0.01, 1))
        .sweeps()
        .get(0);

    assertThat(sweep.grid()).allMatch(ranking -> ranking.verdict() == Verdict.EQUAL);
    assertThat(sweep.winnerRanges())
        .singleElement()
        .satisfies(
            range -> assertThat(range.leaders()).containsExactlyInAnyOrder(HEAP, HEAP + "#2"));
  }

  @Test
  void equalPointsBeforeAChangeGoToTheFasterSide() {
    MadeUpRaces curves = new MadeUpRaces(
        cell -> cell.structure().equals(HEAP)
            ? 10
            : cell.point().timers() < 100 ? 5 : cell.point().timers() < 100_000 ? 10.2 : 20,
        0,
        1);

    assertThat(complete(planner(LIST, HEAP), curves).sweeps().get(0).winnerRanges())
        .extracting(range -> range.to())
        .containsExactly(10.0, 100_000.0);
  }

  @Test
  void resumingTriesFailedCellsAgain() {
    Run failed = complete(
            planner(LIST, HEAP),
            new MadeUpRaces(cell -> cell.structure().equals(LIST) ? Double.NaN : 10, 0, 1))
        .run();

    assertThat(new MadeUpRaces(cell -> 10, 0, 1).complete(failed, folder).outcomes())
        .hasSize(12)
        .allMatch(outcome -> outcome.replicates().size() == 3);
  }

  @Test
  void findsBothCrossoversOfCurvesThatCrossTwice() {
    MadeUpRaces curves = new MadeUpRaces(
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
    Planner planner = planner(LIST, HEAP)
        .axis(WorkloadAxis.TIMERS, List.of(100))
        .axis(WorkloadAxis.STOPPED, List.of(0, 1));
    MadeUpRaces curves = new MadeUpRaces(
        cell -> cell.structure().equals(LIST)
            ? Math.exp(8 * (cell.point().get(WorkloadAxis.STOPPED) - 0.3))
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
    MadeUpRaces curves = new MadeUpRaces(TapeRacesTest::crossingAt300, 0, 1);
    Analysis analysis = complete(
        planner(LIST, HEAP).axis(WorkloadAxis.TIMERS, List.of(1000, 100_000, 1_000_000)), curves);
    assertThat(analysis.outcomes())
        .filteredOn(outcome -> outcome.cell().structure().equals(LIST))
        .extracting(Outcome::status)
        .containsExactly(Status.OK, Status.OVER_BUDGET, Status.OVER_BUDGET);
    assertThat(curves.races.stream().flatMap(List::stream))
        .doesNotContain(
            new Cell(LIST, "expiry", Point.ORIGIN.with(WorkloadAxis.TIMERS, 1_000_000)));
  }

  @Test
  void aListThatWasTimedAtMoreThanTheBudgetIsLeftOutToo() {
    MadeUpRaces curves = new MadeUpRaces(TapeRacesTest::crossingAt300, 0, 1);
    assertThat(complete(planner(LIST).axis(WorkloadAxis.TIMERS, List.of(100, 2000, 4000)), curves)
            .outcomes())
        .extracting(Outcome::status)
        .containsExactly(Status.OK, Status.OK, Status.OVER_BUDGET);
  }

  @Test
  void triesAWheelAgainAtLargerSizes() {
    MadeUpRaces curves = new MadeUpRaces(cell -> cell.point().timers() == 100 ? 1e6 : 10, 0, 1);
    Analysis analysis =
        complete(planner("hashed-wheel").axis(WorkloadAxis.TIMERS, List.of(10, 100, 1000)), curves);
    assertThat(analysis.outcomes())
        .extracting(Outcome::status)
        .containsExactly(Status.OK, Status.OVER_BUDGET, Status.OK);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 7, 17, 18, 21})
  void resumingAfterAKillMeasuresOnlyWhatIsMissing(int racesBeforeKill) {
    MadeUpRaces whole = new MadeUpRaces(TapeRacesTest::crossingAt300, 0, 1);
    complete(planner(LIST, HEAP), whole);

    MadeUpRaces killed = new MadeUpRaces(TapeRacesTest::crossingAt300, 0, 1);
    killed.racesUntilKilled = racesBeforeKill;
    assertThatThrownBy(() -> complete(planner(LIST, HEAP), killed)).hasMessage("killed");
    killed.complete(RunFile.read(folder), folder);
    assertThat(killed.races).containsExactlyInAnyOrderElementsOf(whole.races);
  }

  @Test
  void aRunThatIsKilledAfterItsFirstRoundSaysThatItIsPartial() {
    MadeUpRaces killed = new MadeUpRaces(cell -> 10, 0, 1);
    killed.racesUntilKilled = 7;
    assertThatThrownBy(() -> complete(planner(LIST, HEAP), killed)).hasMessage("killed");
    Analysis saved = Experiments.analyse(RunFile.read(folder));
    StringWriter text = new StringWriter();

    new Report(saved, TapePage.of(saved)).print(new PrintWriter(text));

    assertThat(saved.missing()).isEmpty();
    assertThat(text.toString()).contains("it was interrupted", "--resume");
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5})
  void shardsKeepRivalsTogetherAndJoinToTheWhole(int count) {
    Plan plan = planner(LIST, HEAP).workloads(List.of("expiry", "cancel")).plan();
    List<Run> parts = IntStream.rangeClosed(1, count)
        .mapToObj(index -> new MadeUpRaces(TapeRacesTest::crossingAt300, 0, 1)
            .complete(Run.begin(plan, new Shard(index, count)), folder)
            .run())
        .toList();
    assertThat(parts)
        .allSatisfy(part -> assertThat(Experiments.analyse(part).missing()).hasSizeBetween(12, 20));
    assertThat(Experiments.analyse(Run.join(parts)).missing()).isEmpty();
    assertThat(Run.join(parts).lastRace())
        .isEqualTo(parts.stream().mapToInt(Run::lastRace).sum());
    assertThatThrownBy(() -> Run.join(List.of(parts.get(0), parts.get(0))))
        .hasMessageContaining("overlap");
  }

  private Analysis complete(Planner planner, MadeUpRaces curves) {
    return curves.complete(planner, folder);
  }
}
