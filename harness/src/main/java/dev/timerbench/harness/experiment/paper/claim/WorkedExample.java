package dev.timerbench.harness.experiment.paper.claim;

import static dev.timerbench.harness.experiment.paper.claim.Tolerance.EXACT;

import dev.timerbench.harness.experiment.paper.measure.CountingProbe;
import dev.timerbench.harness.experiment.paper.measure.InstrumentedQueue;
import dev.timerbench.harness.experiment.paper.measure.QueueFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The papers' wheels of seconds, minutes, hours and days, and one timer's way through them. */
final class WorkedExample {
  private static final String SPEC = "hierarchical-wheel:levels=60x60x24x100";
  private static final List<String> LEVELS = List.of("second", "minute", "hour", "day");
  private static final long START = Duration.parse("P11DT10H24M30S").toSeconds();
  private static final long DELAY = Duration.parse("PT50M45S").toSeconds();
  private static final List<String> PRINTED = List.of(
      "10:24:30 hour slot 11",
      "11:00:00 minute slot 15",
      "11:15:00 second slot 15",
      "11:15:15 fires");

  private WorkedExample() {}

  static List<Finding> check(QueueFactory lab) {
    InstrumentedQueue rig = lab.rig(SPEC, 1, DELAY);
    List<String> steps = trace(rig);
    List<Finding> findings = new ArrayList<>();
    findings.add(
        Claim.VL20.printed("Slots in the four wheels", 244, EXACT, slots(lab.rig(SPEC, 1, DELAY))));
    findings.add(Claim.VL20.printed(
        "Longest delay accepted, in seconds", 8_640_000, EXACT, range(lab.rig(SPEC, 1, DELAY))));
    for (int step = 0; step < PRINTED.size(); step++) {
      findings.add(Claim.VL21.same(
          "The timer's step " + (step + 1),
          PRINTED.get(step),
          step < steps.size() ? steps.get(step) : "none"));
    }
    findings.add(Claim.VL21.printed("Migrations", 2, EXACT, (double) rig.tally.migrations()));
    return findings;
  }

  /** Runs every tick, and notes those on which something happens to the timer. */
  private static List<String> trace(InstrumentedQueue rig) {
    rig.queue.advance(START, id -> {});
    rig.start(0, DELAY);
    List<String> steps = new ArrayList<>(List.of(step(rig, place(rig))));
    while (rig.queue.now() < START + 2 * DELAY) {
      long migrations = rig.tally.migrations();
      rig.tick();
      if (!rig.fired().isEmpty()) {
        steps.add(step(rig, "fires"));
      } else if (rig.tally.migrations() > migrations) {
        steps.add(step(rig, place(rig)));
      }
    }
    return steps;
  }

  private static String step(InstrumentedQueue rig, String event) {
    Duration clock = Duration.ofSeconds(rig.queue.now());
    return String.format(
        Locale.ROOT,
        "%02d:%02d:%02d %s",
        clock.toHoursPart(),
        clock.toMinutesPart(),
        clock.toSecondsPart(),
        event);
  }

  private static String place(InstrumentedQueue rig) {
    CountingProbe.Place place = rig.tally.lastPlace();
    return place.level() < 0 ? "in no slot" : LEVELS.get(place.level()) + " slot " + place.slot();
  }

  /** Finds the last slot of each level by starting timers of many delays. */
  private static int slots(InstrumentedQueue rig) {
    Map<Integer, Integer> sizes = new HashMap<>();
    for (long delay = 1;
        accepts(rig, delay) && delay < Integer.MAX_VALUE;
        delay += 1 + delay / 1000) {
      sizes.merge(rig.tally.lastPlace().level(), rig.tally.lastPlace().slot() + 1, Math::max);
    }
    return sizes.values().stream().mapToInt(Integer::intValue).sum();
  }

  private static int range(InstrumentedQueue rig) {
    int longest = 0;
    for (int bit = 1 << 30; bit > 0; bit >>= 1) {
      longest += accepts(rig, longest + bit) ? bit : 0;
    }
    return longest;
  }

  private static boolean accepts(InstrumentedQueue rig, long delay) {
    try {
      rig.start(0, delay);
      return true;
    } catch (IllegalArgumentException beyondRange) {
      return false;
    }
  }
}
