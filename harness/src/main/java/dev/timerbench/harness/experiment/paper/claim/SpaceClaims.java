package dev.timerbench.harness.experiment.paper.claim;

import dev.timerbench.harness.experiment.paper.measure.Growth;
import dev.timerbench.harness.experiment.paper.measure.Scheme;
import dev.timerbench.harness.experiment.tape.measure.RetainedMemory;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Retained memory is a line in the timers n, and for a wheel also in the slots M. */
public final class SpaceClaims {
  /** Small enough that no array gets a heap region to itself, which would round its size up. */
  private static final List<Integer> SIZES = List.of(4096, 8192, 16_384, 32_768);

  private static final int FEW = 64;

  private SpaceClaims() {}

  public static List<Finding> check() {
    // What the forks left behind takes several collections to go, and would count as retained.
    RetainedMemory.ofEach(new Object[SIZES.size()]);
    List<Finding> findings = new ArrayList<>();
    for (Scheme scheme : EnumSet.range(Scheme.UNORDERED, Scheme.HIERARCHY)) {
      findings.add(line(scheme, "timer", timers -> filled(scheme.spec(FEW), timers, FEW)));
    }
    findings.add(line(Scheme.SIMPLE, "slot", slots -> filled(Scheme.SIMPLE.structure, FEW, slots)));
    findings.add(
        line(Scheme.HASHED, "slot", slots -> filled("hashed-wheel:slots=" + slots, FEW, FEW)));
    findings.add(line(
        Scheme.HIERARCHY,
        "slot",
        slots -> filled("hierarchical-wheel:levels=" + slots / 2 + "x" + slots / 2, FEW, FEW)));
    return findings;
  }

  private static Finding line(Scheme scheme, String unit, IntFunction<TimerQueue> build) {
    @Nullable Object[] queues = new Object[SIZES.size()];
    Arrays.setAll(queues, i -> build.apply(SIZES.get(i)));
    long[] retained = RetainedMemory.ofEach(queues);
    Map<Integer, Double> bytes = new TreeMap<>();
    for (int i = 0; i < retained.length; i++) {
      bytes.put(SIZES.get(i), (double) retained[i]);
    }
    long each = Math.round(Growth.line(bytes).getSlope());
    return Claim.VL28.atLeast(
        scheme.title() + ", " + each + " bytes a " + unit,
        "",
        0.98,
        ResetClaims.straightness(bytes));
  }

  private static TimerQueue filled(String spec, int timers, int longestDelay) {
    TimerQueue queue = Structures.create(spec, timers, longestDelay);
    for (int id = 0; id < timers; id++) {
      // Falling deadlines spare the sorted structures a search.
      queue.start(id, 1 + (long) (timers - 1 - id) * longestDelay / timers);
    }
    return queue;
  }
}
