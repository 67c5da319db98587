package dev.timerbench.harness.report.chart;

import dev.timerbench.harness.report.chart.Theme.Text;
import java.util.List;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.block.Block;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.VerticalAlignment;

/** Names beside their styles, padded to one width so that wrapped entries line up in columns. */
@SuppressWarnings("serial") // Charts are never serialized.
final class Legend extends LegendTitle {
  static final int ROW_HEIGHT = 18;
  private static final int SAMPLE_WIDTH = 34;

  private final double nameWidth;

  Legend(List<Series> entries, RectangleEdge edge, int width) {
    super(() -> items(entries, width - SAMPLE_WIDTH));
    nameWidth =
        Math.min(width - SAMPLE_WIDTH, Text.PLAIN.widest(entries.stream().map(Series::name)));
    setPosition(edge);
    setHorizontalAlignment(HorizontalAlignment.LEFT);
    setVerticalAlignment(VerticalAlignment.TOP);
    setItemFont(Text.PLAIN.font);
    setItemPaint(Theme.TEXT);
  }

  @Override
  protected Block createLegendItemBlock(LegendItem item) {
    double spare = nameWidth - Text.PLAIN.width(item.getLabel());
    setItemLabelPadding(new RectangleInsets(2, 2, 2, 4 + spare));
    return super.createLegendItemBlock(item);
  }

  private static LegendItemCollection items(List<Series> entries, int room) {
    LegendItemCollection items = new LegendItemCollection();
    entries.forEach(one -> items.add(one.style().legendItem(Text.PLAIN.fit(one.name(), room))));
    return items;
  }
}
