package dev.timerbench.harness.report.page;

import dev.timerbench.harness.report.chart.Style;
import java.util.List;

/**
 * Who leads on one subject, range by range.
 *
 * @param anchor of the heading under which the details are
 */
public record Answer(String subject, String anchor, List<Range> ranges) implements Block {
  /**
   * One line of it.
   *
   * @param leaders the fastest, then any shown equal to it; none if nothing was timed
   * @param margin by how much, and where the lead is shared
   * @param handover how the lead passed from the range before; empty for the first
   */
  public record Range(String extent, List<Leader> leaders, String margin, String handover) {}

  /** A name, with the style that it has in the charts. */
  public record Leader(String name, Style style) {}
}
