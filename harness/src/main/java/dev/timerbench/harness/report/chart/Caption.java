package dev.timerbench.harness.report.chart;

/** The words above a chart: what it shows, and under which settings. */
public record Caption(String title, String subtitle) {}
