package dev.timerbench.harness.report.page;

import java.util.List;

/**
 * All that is shown of a run.
 *
 * @param name of its HTML file, and of its Markdown file if it has one
 * @param summary what the terminal shows
 * @param method how the figures were measured; empty if they are the same on every machine
 */
public record Page(
    String name,
    String title,
    List<Block> body,
    List<Block> summary,
    List<String> method,
    List<Csv> data,
    Audience audience) {

  /** Who looks at a page. */
  public enum Audience {
    READER,
    /**
     * It gets large type, for a projector. A run's page is also written as Markdown, for handouts.
     */
    CLASSROOM
  }

  /** Returns a page for report.html. */
  public static Page report(
      String title, List<Block> body, List<Block> summary, List<String> method, List<Csv> data) {
    return new Page("report", title, body, summary, method, data, Audience.READER);
  }
}
