package dev.timerbench.harness.experiment.paper.claim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.experiment.paper.measure.Growth;
import dev.timerbench.harness.experiment.paper.measure.QueueFactory;
import dev.timerbench.harness.experiment.paper.measure.Routine;
import dev.timerbench.harness.experiment.paper.measure.Scheme;
import dev.timerbench.harness.experiment.paper.measure.SchemeWork;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CountsTest {
  private static final Counts COUNTS = Counts.take(QueueFactory.SHIPPED);

  private static Stream<Claim> claims(List<Finding> findings, ClaimVerdict verdict) {
    return findings.stream()
        .filter(finding -> finding.verdict() == verdict)
        .map(Finding::claim)
        .distinct();
  }

  private static QueueFactory replacing(String structure, String worse) {
    return new QueueFactory(spec -> spec.startsWith(structure) ? worse : spec);
  }

  @ParameterizedTest
  @EnumSource(
      value = Claim.class,
      mode = EnumSource.Mode.EXCLUDE,
      names = {"VL08", "VL25", "VL27", "VL28"})
  void countedClaimHolds(Claim claim) {
    assertThat(COUNTS.findings())
        .filteredOn(finding -> finding.claim() == claim)
        .isNotEmpty()
        .allSatisfy(finding ->
            assertThat(finding.verdict()).isIn(ClaimVerdict.CONFIRMED, ClaimVerdict.CORRECTED));
  }

  @Test
  void onlyTheErrataAreCorrected() {
    assertThat(claims(COUNTS.findings(), ClaimVerdict.CORRECTED))
        .containsExactly(
            Claim.VL03, Claim.VL04, Claim.VL05, Claim.VL16, Claim.VL18, Claim.VL19, Claim.VL24);
    assertThat(claims(COUNTS.findings(), ClaimVerdict.NOT_RUN))
        .containsExactly(Claim.VL08, Claim.VL25);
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
    SchemeWork costs = COUNTS.costs().get(scheme);
    assertThat(Growth.fit(costs.mean(routine))).isEqualTo(mean);
    assertThat(Growth.fit(costs.worst(routine))).isEqualTo(worst);
  }

  @Test
  void countsRepeat() {
    assertThat(COUNTS.findings()).containsAll(new HashedClaims(QueueFactory.SHIPPED).scheme6());
  }

  @Test
  void aSortedListInAWheelsPlaceDiffers() {
    QueueFactory lab = replacing("hashed-wheel", "sorted-list");
    assertThat(claims(ResetClaims.counted(lab), ClaimVerdict.DIFFERS)).containsExactly(Claim.VL26);
    assertThat(claims(new HashedClaims(lab).scheme6(), ClaimVerdict.DIFFERS))
        .containsExactly(Claim.VL15, Claim.VL16, Claim.VL17, Claim.VL18, Claim.VL19);
    assertThat(claims(
            WorkedExample.check(replacing("hierarchical-wheel", "sorted-list")),
            ClaimVerdict.DIFFERS))
        .containsExactly(Claim.VL20, Claim.VL21);
  }

  @Test
  void aHeapInTheSimpleWheelsPlaceDiffers() {
    QueueFactory lab = replacing("simple-wheel", "binary-heap");
    assertThat(claims(
            ComplexityClaims.simpleWheel(lab, new SchemeWork(lab, Scheme.SIMPLE)),
            ClaimVerdict.DIFFERS))
        .containsExactly(Claim.VL09);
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
