package dev.timerbench.harness.report;

import dev.timerbench.harness.report.chart.PrintableText;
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
      switch (block) {
        case Block.Heading heading -> wrap(out, "", "    ", heading.text());
        case Block.Text paragraph -> {
          wrap(out, "", "", paragraph.text());
          out.println();
        }
        case Block.Bullets list -> {
          list.items().forEach(item -> wrap(out, "  ", "      ", item));
          out.println();
        }
        case Table table -> {
          table.print(out);
          out.println();
        }
        default -> {}
      }
    }
    out.flush();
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
