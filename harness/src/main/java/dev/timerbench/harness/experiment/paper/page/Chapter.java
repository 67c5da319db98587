package dev.timerbench.harness.experiment.paper.page;

import dev.timerbench.harness.report.Table;
import dev.timerbench.harness.report.chart.Chart;
import java.util.Map;

/** One topic: some words, its charts by file name, and a table. */
public record Chapter(String title, String text, Map<String, Chart> charts, Table table) {}
