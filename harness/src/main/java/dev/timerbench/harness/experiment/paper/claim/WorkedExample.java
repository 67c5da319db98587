package dev.timerbench.harness.experiment.paper.claim;

import static dev.timerbench.harness.experiment.paper.claim.Tolerance.EXACT;

import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.PaperCase;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import dev.timerbench.harness.experiment.paper.cells.Study;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.time.DurationFormatUtils;

/** The papers' wheels of seconds, minutes, hours and days, and one timer's way through them. */
final class WorkedExample {
  private static final List<String> LEVELS = List.of("second", "minute", "hour", "day");
  private static final List<String> PRINTED = List.of(
      "10:24:30 hour slot 11",
      "11:00:00 minute slot 15",
      "11:15:00 second slot 15",
      "11:15:15 fires");

  private WorkedExample() {}

  static List<Finding> check(PaperResults results) {
    List<Finding> findings = new ArrayList<>();
    findings.add(Claim.VL20.printed(
        "Slots in the four wheels",
        244,
        EXACT,
        results.count(Scheme.HIERARCHY, Count.EXAMPLE_SLOTS)));
    findings.add(Claim.VL20.printed(
        "Longest delay accepted, in seconds",
        8_640_000,
        EXACT,
        results.count(Scheme.HIERARCHY, Count.EXAMPLE_RANGE)));
    for (int step = 1; step <= PRINTED.size(); step++) {
      findings.add(Claim.VL21.same(
          "The timer's step " + step,
          PRINTED.get(step - 1),
          describe(results, new PaperCase(Study.EXAMPLE_STEPS, Scheme.HIERARCHY, step))));
    }
    findings.add(Claim.VL21.printed(
        "Migrations", 2, EXACT, results.count(Scheme.HIERARCHY, Count.EXAMPLE_MIGRATIONS)));
    return findings;
  }

  private static String describe(PaperResults results, PaperCase step) {
    double time = results.estimate(step, Count.STEP_TIME).mean();
    double level = results.estimate(step, Count.STEP_LEVEL).mean();
    if (Double.isNaN(time)) {
      return "none";
    }
    String clock = DurationFormatUtils.formatDuration((long) time % 86_400 * 1000, "HH:mm:ss");
    if (Double.isNaN(level)) {
      return clock + " fires";
    }
    return level < 0
        ? clock + " in no slot"
        : clock + " " + LEVELS.get((int) level) + " slot "
            + (int) results.estimate(step, Count.STEP_SLOT).mean();
  }
}
