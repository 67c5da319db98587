package dev.timerbench.harness.tables.show;

import dev.timerbench.harness.chart.Chart;
import dev.timerbench.harness.report.Table;
import java.util.Map;

/** One topic: some words, its charts by file name, and a table. */
public record Chapter(String title, String text, Map<String, Chart> charts, Table table) {}
