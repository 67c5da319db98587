package dev.timerbench.harness.analysis;

import dev.timerbench.harness.plan.Axis;
import dev.timerbench.harness.plan.Load;
import java.util.List;

/** One workload over two axes: a ranking for each point of the grid that was reached. */
public record WinnerMap(Load load, Axis across, Axis down, List<Ranking> rankings) {}
