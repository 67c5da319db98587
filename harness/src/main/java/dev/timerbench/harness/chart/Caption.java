package dev.timerbench.harness.chart;

/** The words above a chart: what it shows, and under which settings. */
public record Caption(String title, String subtitle) {}
