package dev.timerbench.harness.stats;

import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.record.Outcome;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The structures on one workload at one point of the grid.
 *
 * @param rows those that were timed, fastest first
 * @param leftOut those that were not, each with its status and reason
 */
public record Ranking(
    WorkloadSource load, Point point, List<CellTime> rows, List<Outcome> leftOut) {
  /**
   * One replicate has no interval, but nobody needs more to know that this much slower has lost.
   */
  private static final double CLEAR_LOSS = 3;

  /** Returns the fastest, and those whose interval does not show them slower than it. */
  public List<CellTime> leaders() {
    return rows.stream()
        .filter(row ->
            isFastest(row) || (ratio(row).hasInterval() && ratio(row).verdict() != Verdict.SLOWER))
        .toList();
  }

  /** Returns a row's time over the fastest's. */
  public Ratio ratio(CellTime row) {
    return Ratio.of(row, rows.getFirst());
  }

  /** Returns the rivals that are shown neither slower than the fastest nor equal to it. */
  public List<CellTime> undecided() {
    return rows.stream()
        .skip(1)
        .filter(row ->
            !EnumSet.of(Verdict.SLOWER, Verdict.EQUAL).contains(ratio(row).verdict()))
        .filter(row -> ratio(row).hasInterval() || !isClearLoser(row))
        .toList();
  }

  /** Returns the names of the leaders, and then of any other rival that is undecided. */
  public List<String> contenders() {
    return Stream.concat(leaders().stream(), undecided().stream())
        .map(CellTime::structure)
        .distinct()
        .toList();
  }

  /** Returns the verdict on the fastest against the rest, which there must be. */
  public Verdict verdict() {
    if (!undecided().isEmpty()) {
      return Verdict.UNDECIDED;
    }
    return leaders().size() > 1 ? Verdict.EQUAL : Verdict.FASTER;
  }

  /** The runner-up is never one: its margin is part of the answer. */
  public boolean isClearLoser(CellTime row) {
    return rows.indexOf(row) > 1 && ratio(row).value() > CLEAR_LOSS;
  }

  public boolean isFastest(CellTime row) {
    return row.cell().equals(rows.getFirst().cell());
  }

  public Optional<CellTime> row(String structure) {
    return rows.stream().filter(row -> row.structure().equals(structure)).findFirst();
  }

  Ranking grouped(Map<String, String> groupOf) {
    Map<String, CellTime> fastest = new LinkedHashMap<>();
    for (CellTime row : rows) {
      String group = groupOf.get(row.structure());
      if (group != null) {
        fastest.putIfAbsent(group, new CellTime(row, group));
      }
    }
    return new Ranking(load, point, List.copyOf(fastest.values()), List.of());
  }
}
