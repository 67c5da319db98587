package dev.timerbench.harness.report;

import dev.timerbench.harness.report.chart.PrintableText;
import dev.timerbench.harness.report.page.Answer;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Table;
import java.io.PrintWriter;
import java.util.List;
import org.apache.commons.text.WordUtils;

/** Prints blocks as text. Charts, links and folds are left out. */
public final class Terminal {
  private Terminal() {}

  public static void print(PrintWriter out, List<Block> blocks) {
    for (Block block : blocks) {
      if (block instanceof Block.Heading heading) {
        wrap(out, "", "    ", heading.text());
      } else if (block instanceof Block.Text paragraph) {
        wrap(out, "", "", paragraph.text());
        out.println();
      } else if (block instanceof Block.Bullets list) {
        list.items().forEach(item -> wrap(out, "  ", "      ", item));
        out.println();
      } else if (block instanceof Table table) {
        table.print(out);
        out.println();
      } else if (block instanceof Answer answer) {
        answer.ranges().forEach(range -> print(out, range));
        out.println();
      }
    }
    out.flush();
  }

  private static void print(PrintWriter out, Answer.Range range) {
    if (!range.handover().isEmpty()) {
      wrap(out, "    ", "        ", range.handover());
    }
    String leaders =
        Phrases.list(range.leaders().stream().map(Answer.Leader::name).toList());
    wrap(
        out,
        "  ",
        "      ",
        range.extent() + ": "
            + (leaders.isEmpty() ? range.margin() : leaders + " (" + range.margin() + ")"));
  }

  private static void wrap(PrintWriter out, String indent, String hanging, String text) {
    out.println(indent
        + WordUtils.wrap(
            PrintableText.printable(text),
            Table.WIDTH - hanging.length(),
            System.lineSeparator() + hanging,
            true));
  }
}
