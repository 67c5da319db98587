package dev.timerbench.harness.report.chart;

import java.util.Optional;

/**
 * A chart as a page shows it, with figure.jte.
 *
 * @param picture what a large screen shows
 * @param narrow what a phone shows instead, if the picture is too wide for it
 * @param file its path from the page, without .png or .svg, if it was saved
 */
public record DrawnChart(Picture picture, Optional<Picture> narrow, Optional<String> file) {}
