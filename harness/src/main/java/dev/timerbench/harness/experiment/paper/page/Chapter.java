package dev.timerbench.harness.experiment.paper.page;

import dev.timerbench.harness.experiment.paper.claim.Claim;
import dev.timerbench.harness.experiment.paper.claim.Finding;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Claims that the page discusses together. */
@SuppressWarnings("ImmutableEnumChecker") // The sets are never changed.
enum Chapter {
  TABLES(
      "The tables' claims",
      "Schemes 1 to 4, judged on the counts above.",
      EnumSet.of(Claim.VL01, Claim.VL02, Claim.VL07, Claim.VL08, Claim.VL09)),
  SORTED_LIST(
      "Scheme 2: the printed constants are swapped",
      "The papers say that a start passes 2/3 of the list for exponential delays and 1/2 for uniform ones. It is the other way round. With a stopped clock any spread of delays gives 1/2, which hides the mistake. Here n = 200 and T = 10,000.",
      EnumSet.range(Claim.VL03, Claim.VL06)),
  SORTED_BUCKETS(
      "Scheme 5: sorted buckets",
      "A start meets a bucket of n/M timers, and passes the same share of it as in Scheme 2. Here M = 256 and T = 16,384.",
      EnumSet.range(Claim.VL10, Claim.VL14)),
  HASHED(
      "Scheme 6: n/M holds only for long timers",
      "A timer is visited once per turn of the wheel, rounded up, so short timers cost n/T a tick and not n/M. The VAX figures price the counts with the paper's instruction costs. Here n = 1024 and M = 256.",
      EnumSet.range(Claim.VL15, Claim.VL19)),
  WORKED_EXAMPLE(
      "Scheme 7: the worked example",
      "Wheels of 60 seconds, 60 minutes, 24 hours and 100 days. On day 11 at 10:24:30 a timer of 50 minutes 45 seconds starts. Every tick is run, and each one that moves the timer is a step. The command explain hierarchical-wheel draws them.",
      EnumSet.range(Claim.VL20, Claim.VL21)),
  HASHED_AGAINST_HIERARCHY(
      "Scheme 7 overtakes Scheme 6 sooner than the formulas say",
      "One ring suits short timers and a hierarchy long ones, as the papers conclude. Their formulas cross at T = mM, but understate Scheme 6 and only bound Scheme 7. A touch is a visit, a migration or a firing.",
      EnumSet.range(Claim.VL22, Claim.VL25)),
  RESETS(
      "The 1997 Fig. 9: a list against a wheel",
      "One timer is reset to a deadline beyond n others. Compare the shapes: the published times include a system call, and that list also searches to cancel, where ours has handles.",
      EnumSet.range(Claim.VL26, Claim.VL27)),
  SPACE(
      "Space",
      "Retained memory should be a line in the timers, and for wheels in the slots too. The measured figure is that line's R squared.",
      EnumSet.of(Claim.VL28));

  final String title;
  final String text;
  private final Set<Claim> claims;

  Chapter(String title, String text, Set<Claim> claims) {
    this.title = title;
    this.text = text;
    this.claims = claims;
  }

  Stream<Finding> own(List<Finding> findings) {
    return findings.stream().filter(one -> claims.contains(one.claim()));
  }
}
