package dev.timerbench.harness.engine;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.record.Outcome;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/** A line for each race, with the time left. */
public final class Progress {
  /** A fork's own start takes about as long as this many small rivals. */
  private static final int RIVALS_PER_START = 2;

  /** Beyond this there is no limit to speak of, and the end cannot be told. */
  private static final int LONGEST_FORECAST_S = Timing.UNLIMITED_S / 2;

  private final PrintWriter log;

  /** A rival's seconds against its number of timers. */
  private final SimpleRegression cost = new SimpleRegression();

  Progress(PrintWriter log) {
    this.log = log;
    // Rough guesses, which the real races soon outweigh.
    cost.addData(1, 0.12);
    cost.addData(1_000_000, 2);
  }

  void learn(WorkloadPoint heat, int rivals, double seconds) {
    cost.addData(heat.point().timers(), seconds / (rivals + RIVALS_PER_START));
  }

  /** Returns about how long a race takes. */
  double secondsFor(WorkloadPoint heat, int rivals) {
    return (rivals + RIVALS_PER_START)
        * Math.max(0.05, cost.predict(heat.point().timers()));
  }

  /** Shows the two fastest of a race, and each rival that got no time. */
  void show(String stage, double secondsLeft, List<Outcome> outcomes) {
    long seconds = Math.round(Math.max(0, secondsLeft));
    List<Outcome> rivals =
        outcomes.stream().filter(outcome -> !outcome.cell().measuresFloor()).toList();
    String fastest = rivals.stream()
        .filter(Outcome::succeeded)
        .sorted(Comparator.comparingDouble(outcome -> outcome.times()[0]))
        .limit(2)
        .map(outcome ->
            String.format("%s %.1f ns", outcome.cell().structure(), outcome.times()[0]))
        .collect(joining(", "));
    if (!fastest.isEmpty()) {
      Cell cell = rivals.get(0).cell();
      print(log, stage, seconds, cell.workload() + " at " + cell.point() + ": " + fastest);
    }
    rivals.stream()
        .filter(outcome -> !outcome.succeeded())
        .forEach(outcome -> print(
            log,
            stage,
            seconds,
            outcome.cell() + ": " + outcome.status() + ": " + outcome.reason()));
  }

  public static void print(PrintWriter log, String stage, long secondsLeft, String result) {
    String left = secondsLeft > LONGEST_FORECAST_S
        ? ""
        : String.format(", about %d:%02d left", secondsLeft / 60, secondsLeft % 60);
    String line = "[" + stage + left + "] " + result;
    log.println(line.replaceAll("\\p{Cc}", " "));
    log.flush();
  }
}
