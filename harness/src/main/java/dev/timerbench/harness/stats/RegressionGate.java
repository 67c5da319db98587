package dev.timerbench.harness.stats;

import dev.timerbench.harness.config.Cell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/**
 * Whether a later run is shown to be no more than some share slower than an earlier one.
 *
 * <p>The run as a whole and each structure must be shown to be within the limit. Among many cells
 * some always stray, so a single cell fails only if it is past the limit and surely slower; or,
 * with no interval, past it by more than the other cells' usual margin.
 *
 * @param worse the parts that are shown to be beyond the limit
 * @param tooCoarse those that may be, for all that the runs can tell
 * @param lost the cells that had a time and no longer do
 * @param unjudged how many other cells have no interval, or one that reaches past the limit
 */
public record RegressionGate(
    List<Part> worse, List<Part> tooCoarse, List<Cell> lost, long unjudged) {
  /** The whole run, one structure or one cell, with its later time over its earlier one. */
  public record Part(String name, Ratio ratio) {}

  /** {@code limit} is a share, such as 0.1. */
  public static RegressionGate of(List<CellChange> changes, List<Cell> unfinished, double limit) {
    double most = 1 + limit;
    List<Part> groups = groups(changes);
    List<Part> cells = changes.stream()
        .flatMap(change ->
            change.ratio().stream().map(ratio -> new Part(change.cell().toString(), ratio)))
        .toList();
    Predicate<Part> isWorse = part -> part.ratio().estimate().low() > most;
    Predicate<Part> isOpen =
        isWorse.negate().and(part -> !(part.ratio().estimate().high() <= most));
    double usualMargin = new Median()
        .evaluate(cells.stream().mapToDouble(part -> part.ratio().margin()).toArray());
    Predicate<Part> isSuspect = part -> part.ratio().hasInterval()
        ? part.ratio().value() > most && part.ratio().isSettled()
        : part.ratio().value() > most * (1 + usualMargin);
    return new RegressionGate(
        Stream.concat(groups.stream(), cells.stream()).filter(isWorse).toList(),
        Stream.concat(groups.stream(), cells.stream().filter(isSuspect))
            .filter(isOpen)
            .toList(),
        Stream.concat(
                changes.stream().filter(CellChange::lostItsTime).map(CellChange::cell),
                unfinished.stream())
            .toList(),
        cells.stream().filter(isOpen.and(isSuspect.negate())).count());
  }

  /**
   * Returns the overall change, then each structure's if there are several; none if no cell has
   * one.
   */
  public static List<Part> groups(List<CellChange> changes) {
    List<CellChange> timed =
        changes.stream().filter(change -> change.ratio().isPresent()).toList();
    Map<String, List<CellChange>> byStructure = timed.stream()
        .collect(Collectors.groupingBy(
            change -> change.cell().structure(), LinkedHashMap::new, Collectors.toList()));
    List<Part> groups = new ArrayList<>();
    if (!timed.isEmpty()) {
      groups.add(new Part("all cells", CellChange.geometricMean(timed)));
    }
    if (byStructure.size() > 1) {
      byStructure.forEach(
          (structure, own) -> groups.add(new Part(structure, CellChange.geometricMean(own))));
    }
    return groups;
  }

  public boolean passes() {
    return worse.isEmpty() && tooCoarse.isEmpty() && lost.isEmpty();
  }
}
