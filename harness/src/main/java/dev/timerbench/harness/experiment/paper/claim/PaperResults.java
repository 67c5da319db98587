package dev.timerbench.harness.experiment.paper.claim;

import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.PaperCase;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import dev.timerbench.harness.experiment.paper.cells.Study;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.Estimate;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A run's saved figures, by study and scheme. A figure that it lacks is NaN. */
public record PaperResults(Analysis analysis) {
  /** Returns whether every case of the studies that pass a test was measured. */
  public boolean has(Predicate<Study> wanted) {
    return Arrays.stream(Study.values())
        .filter(wanted)
        .flatMap(Study::cases)
        .allMatch(one -> analysis.isMeasured(one.cell()));
  }

  public Estimate estimate(PaperCase one, Metric metric) {
    return analysis
        .outcome(one.cell())
        .flatMap(outcome -> Estimate.of(outcome, metric))
        .orElse(Estimate.NONE);
  }

  /** Returns a metric at each value of a study's axis. */
  public SortedMap<Integer, Double> series(Study study, Scheme scheme, Metric metric) {
    SortedMap<Integer, Double> series = new TreeMap<>();
    study
        .valuesFor(scheme)
        .forEach(value -> series.put(
            value, estimate(new PaperCase(study, scheme, value), metric).mean()));
    return series;
  }

  /** Returns the nanoseconds of a reset by the number of other timers, with the drift taken out. */
  public SortedMap<Integer, Estimate> resetTimes(Scheme scheme) {
    SortedMap<Integer, Estimate> times = new TreeMap<>();
    for (int others : Study.RESET_TIMES.valuesFor(scheme)) {
      times.put(others, analysis.time(new PaperCase(Study.RESET_TIMES, scheme, others).cell()));
    }
    return times;
  }

  double count(Scheme scheme, Count count) {
    return estimate(new PaperCase(Study.SINGLE_COUNTS, scheme, 0), count).mean();
  }

  double touches(Scheme scheme, int meanDelay) {
    return estimate(new PaperCase(Study.TOUCHES, scheme, meanDelay), Count.TOUCHES_PER_TICK)
        .mean();
  }
}
