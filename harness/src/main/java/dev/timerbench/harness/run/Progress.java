package dev.timerbench.harness.run;

import dev.timerbench.harness.results.Outcome;
import java.io.PrintWriter;
import java.util.Arrays;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/** One line per fork, with the time left. */
public final class Progress {
  private final PrintWriter log;

  /** A fork's seconds against its number of timers. */
  private final SimpleRegression cost = new SimpleRegression();

  private int done;

  Progress(PrintWriter log) {
    this.log = log;
    // Rough guesses, which the real forks soon outweigh.
    cost.addData(1, 0.6);
    cost.addData(1_000_000, 4);
  }

  void show(Outcome outcome, int[] timersOfForksLeft, double refiningSecondsLeft) {
    cost.addData(outcome.cell().point().timers(), outcome.seconds());
    done++;
    long seconds = Math.round(Math.max(0, refiningSecondsLeft)
        + Arrays.stream(timersOfForksLeft)
            .mapToDouble(timers -> Math.max(0.1, cost.predict(timers)))
            .sum());
    String result = outcome.succeeded()
        ? String.format(
            "%.1f ns",
            outcome.forks().get(0).stream().mapToDouble(ns -> ns).average().orElseThrow())
        : outcome.status() + ": " + outcome.reason();
    boolean refining = timersOfForksLeft.length == 0 && refiningSecondsLeft > 0;
    print(
        log,
        refining ? "locating crossovers" : done + "/" + (done + timersOfForksLeft.length),
        seconds,
        outcome.cell() + ": " + result);
  }

  public static void print(PrintWriter log, String stage, long secondsLeft, String result) {
    String line = String.format(
        "[%s, about %d:%02d left] %s", stage, secondsLeft / 60, secondsLeft % 60, result);
    log.println(line.replaceAll("\\p{Cc}", " "));
    log.flush();
  }
}
