package dev.timerbench.harness.threads;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.record.Status;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;

/**
 * All forks of one cell.
 *
 * @param status how it ended, or empty if the run was cut short before it
 * @param readings none unless every fork went well
 */
public record CellResults<C, R>(C cell, Optional<Status> status, String reason, List<R> readings) {
  /** Returns one for every planned cell. */
  public static <C, R> List<CellResults<C, R>> of(Study<C, R> study, Plan plan) {
    return study.forks(plan).stream()
        .distinct()
        .map(cell -> of(cell, study.results()))
        .toList();
  }

  public boolean succeeded() {
    return !readings.isEmpty();
  }

  public String statusText() {
    return status.map(Status::toString).orElse("not-measured");
  }

  /** Returns the median over the forks, or NaN if there is none. */
  public double median(ToDoubleFunction<R> figure) {
    return StatUtils.percentile(readings.stream().mapToDouble(figure).toArray(), 50);
  }

  /** Gathers one cell's forks from among some results. */
  public static <C, R> CellResults<C, R> of(C cell, List<Result<C, R>> results) {
    List<Result<C, R>> forks =
        results.stream().filter(result -> result.cell().equals(cell)).toList();
    Optional<Result<C, R>> worst = forks.stream().max(Comparator.comparing(Result::status));
    Optional<Status> status = worst.map(Result::status);
    return new CellResults<>(
        cell,
        status,
        worst.map(Result::reason).orElse(""),
        status.equals(Optional.of(Status.OK))
            ? forks.stream().map(fork -> requireNonNull(fork.reading())).toList()
            : List.of());
  }
}
