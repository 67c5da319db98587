package dev.timerbench.harness.stats;

import java.util.NavigableMap;

/** One structure's times along an axis: the grid's points, and any added to locate a crossover. */
public record Curve(String structure, NavigableMap<Double, CellTime> rows) {}
