package dev.timerbench.harness.experiment.paper.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.cli.Experiments;
import dev.timerbench.harness.experiment.paper.cells.PaperCase;
import dev.timerbench.harness.experiment.paper.cells.Routine;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import dev.timerbench.harness.experiment.paper.cells.Study;
import dev.timerbench.harness.experiment.paper.claim.Claim;
import dev.timerbench.harness.experiment.paper.claim.ClaimVerdict;
import dev.timerbench.harness.experiment.paper.claim.Finding;
import dev.timerbench.harness.experiment.paper.claim.Findings;
import dev.timerbench.harness.experiment.paper.claim.Growth;
import dev.timerbench.harness.experiment.paper.claim.PaperResults;
import dev.timerbench.harness.experiment.paper.claim.ResetClaims;
import dev.timerbench.harness.record.Outcome;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CountsTest {
  private static final List<Outcome> SHIPPED = count(one -> true, QueueFactory.SHIPPED);
  private static final List<Finding> FINDINGS = Findings.counted(results(List.of()));

  private static List<Outcome> count(Predicate<PaperCase> wanted, QueueFactory queues) {
    return Arrays.stream(Study.values())
        .filter(Study::isCounted)
        .flatMap(Study::cases)
        .filter(wanted)
        .map(one -> {
          CountingRival rival = new CountingRival(one, queues);
          rival.prepare();
          return Fixtures.outcome(one.cell(), 1, rival.measure());
        })
        .toList();
  }

  /** Returns the shipped structures' counts, with some of them replaced. */
  private static PaperResults results(List<Outcome> recounted) {
    return new PaperResults(Experiments.analyse(Fixtures.run(
        Fixtures.planner("tables").plan(),
        Stream.concat(SHIPPED.stream(), recounted.stream()).toList())));
  }

  private static Stream<Claim> claims(List<Finding> findings, ClaimVerdict verdict) {
    return findings.stream()
        .filter(finding -> finding.verdict() == verdict)
        .map(Finding::claim)
        .distinct();
  }

  private static Stream<Claim> differWith(String worse, Scheme scheme, Study... studies) {
    return claims(
        Findings.counted(results(count(
            one -> one.scheme() == scheme && List.of(studies).contains(one.study()),
            new QueueFactory(spec -> worse)))),
        ClaimVerdict.DIFFERS);
  }

  @ParameterizedTest
  @EnumSource(
      value = Claim.class,
      mode = EnumSource.Mode.EXCLUDE,
      names = {"VL08", "VL25", "VL27", "VL28"})
  void countedClaimHolds(Claim claim) {
    assertThat(FINDINGS)
        .filteredOn(finding -> finding.claim() == claim)
        .isNotEmpty()
        .allSatisfy(finding ->
            assertThat(finding.verdict()).isIn(ClaimVerdict.CONFIRMED, ClaimVerdict.CORRECTED));
  }

  @Test
  void onlyTheErrataAreCorrected() {
    assertThat(claims(FINDINGS, ClaimVerdict.CORRECTED))
        .containsExactly(
            Claim.VL03, Claim.VL04, Claim.VL05, Claim.VL16, Claim.VL18, Claim.VL19, Claim.VL24);
    assertThat(claims(FINDINGS, ClaimVerdict.NOT_RUN)).containsExactly(Claim.VL08, Claim.VL25);
  }

  @ParameterizedTest
  @CsvSource({
    "UNORDERED, TICK, LINEAR, LINEAR",
    "SORTED, START, LINEAR, LINEAR",
    "HEAP, START, CONSTANT, LOGARITHMIC",
    "SORTED_BUCKETS, START, CONSTANT, LINEAR",
    "SORTED_BUCKETS, TICK, CONSTANT, CONSTANT",
    "HASHED, TICK, CONSTANT, LINEAR",
    "HIERARCHY, TICK, CONSTANT, LINEAR",
    "GO, TICK, CONSTANT, LINEAR",
    "LINUX, TICK, CONSTANT, CONSTANT"
  })
  void meanAndWorstGrowthAreToldApart(Scheme scheme, Routine routine, Growth mean, Growth worst) {
    PaperResults results = results(List.of());
    assertThat(Growth.fit(results.series(Study.WORK, scheme, routine.meanWork())))
        .isEqualTo(mean);
    assertThat(Growth.fit(results.series(Study.WORK, scheme, routine.worstWork())))
        .isEqualTo(worst);
  }

  @Test
  void countsRepeat() {
    assertThat(SHIPPED)
        .containsAll(count(
            one -> one.study() == Study.SINGLE_COUNTS && one.scheme() == Scheme.HASHED,
            QueueFactory.SHIPPED));
  }

  @Test
  void aSortedListInAWheelsPlaceDiffers() {
    assertThat(differWith("sorted-list", Scheme.HASHED, Study.SINGLE_COUNTS, Study.TOUCHES))
        .contains(Claim.VL15, Claim.VL16, Claim.VL17, Claim.VL18, Claim.VL19, Claim.VL26);
    assertThat(
            differWith("sorted-list", Scheme.HIERARCHY, Study.SINGLE_COUNTS, Study.EXAMPLE_STEPS))
        .containsExactly(Claim.VL20, Claim.VL21);
  }

  @Test
  void aHeapInTheSimpleWheelsPlaceDiffers() {
    assertThat(differWith("binary-heap", Scheme.SIMPLE, Study.WORK)).containsExactly(Claim.VL09);
  }

  @Test
  void timesAreJudgedByTheirShape() {
    assertThat(ResetClaims.timed(ResetClaims.PUBLISHED_LIST, ResetClaims.PUBLISHED_WHEEL))
        .extracting(Finding::verdict)
        .containsExactly(ClaimVerdict.CONFIRMED, ClaimVerdict.CONFIRMED);
    assertThat(ResetClaims.timed(ResetClaims.PUBLISHED_WHEEL, ResetClaims.PUBLISHED_LIST))
        .extracting(Finding::verdict)
        .containsExactly(ClaimVerdict.DIFFERS, ClaimVerdict.DIFFERS);
  }
}
