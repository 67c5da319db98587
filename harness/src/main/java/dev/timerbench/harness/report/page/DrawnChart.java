package dev.timerbench.harness.report.page;

import java.util.Optional;

/**
 * A chart as a page shows it, with figure.jte.
 *
 * @param svg what a large screen shows
 * @param narrowSvg what a phone shows instead, if that is too wide for it
 * @param file its path from the page, without an extension, if it was saved
 */
public record DrawnChart(
    String title, String svg, Optional<String> narrowSvg, Optional<String> file) {}
