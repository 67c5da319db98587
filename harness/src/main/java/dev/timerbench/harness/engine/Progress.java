package dev.timerbench.harness.engine;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.record.Outcome;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/** A line for each race, with the time left. */
final class Progress {
  /** A fork's own start takes about as long as this many small rivals. */
  private static final int RIVALS_PER_START = 2;

  /** Beyond this there is no limit to speak of, and the end cannot be told. */
  private static final int LONGEST_FORECAST_S = Timing.UNLIMITED_S / 2;

  private final PrintWriter log;

  private final RaceSetup setup;
  private final Metric metric;

  /** A rival's real seconds against the experiment's guess. */
  private final SimpleRegression cost = new SimpleRegression();

  Progress(PrintWriter log, RaceSetup setup, Metric metric) {
    this.log = log;
    this.setup = setup;
    this.metric = metric;
    // The guesses are trusted until real races outweigh these two points.
    cost.addData(0.12, 0.12);
    cost.addData(2, 2);
  }

  void learn(List<Cell> rivals, double seconds) {
    cost.addData(
        setup.guessSeconds(rivals.getFirst()), seconds / (rivals.size() + RIVALS_PER_START));
  }

  /** Returns about how long a race takes. */
  double secondsFor(List<Cell> rivals) {
    return (rivals.size() + RIVALS_PER_START)
        * Math.max(0.05, cost.predict(setup.guessSeconds(rivals.getFirst())));
  }

  /** Shows the two fastest of a race, and each rival that got no result. */
  void show(String stage, double secondsLeft, List<Outcome> outcomes) {
    long seconds = Math.round(Math.max(0, secondsLeft));
    String prefix = "[" + stage
        + (seconds > LONGEST_FORECAST_S
            ? ""
            : String.format(", about %d:%02d left", seconds / 60, seconds % 60))
        + "] ";
    List<Outcome> rivals =
        outcomes.stream().filter(outcome -> !outcome.cell().measuresFloor()).toList();
    List<Outcome> measured = rivals.stream().filter(Outcome::succeeded).toList();
    if (!measured.isEmpty()) {
      print(prefix + fastest(measured));
    }
    rivals.stream()
        .filter(outcome -> !outcome.succeeded())
        .forEach(outcome ->
            print(prefix + outcome.cell() + ": " + outcome.status() + ": " + outcome.reason()));
  }

  /** Rivals on one workload at one point are named after it, and any others in full. */
  private String fastest(List<Outcome> rivals) {
    Cell first = rivals.getFirst().cell();
    boolean samePlace = rivals.stream()
        .map(Outcome::cell)
        .allMatch(
            cell -> cell.workload().equals(first.workload()) && cell.point().equals(first.point()));
    String times = rivals.stream()
        .filter(outcome -> outcome.means(metric).length > 0)
        .sorted(Comparator.comparingDouble(outcome -> outcome.means(metric)[0]))
        .limit(2)
        .map(outcome -> String.format(
            "%s %.1f ns",
            samePlace ? outcome.cell().structure() : outcome.cell() + ":",
            outcome.means(metric)[0]))
        .collect(joining(", "));
    if (times.isEmpty()) {
      return "measured "
          + rivals.stream()
              .map(outcome -> outcome.cell().workload())
              .distinct()
              .collect(joining(", "));
    }
    return samePlace ? first.workload() + " at " + first.point() + ": " + times : times;
  }

  private void print(String line) {
    log.println(line.replaceAll("\\p{Cc}", " "));
    log.flush();
  }
}
