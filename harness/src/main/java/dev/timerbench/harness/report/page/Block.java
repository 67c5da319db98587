package dev.timerbench.harness.report.page;

import dev.timerbench.harness.config.Pair;
import dev.timerbench.harness.report.chart.Series;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A part of a page. All text in it is plain, and is escaped when written. */
public sealed interface Block
    permits Block.Heading,
        Block.Text,
        Block.Bullets,
        Block.Links,
        Block.Contents,
        Block.Cards,
        Block.Fold,
        Block.Charts,
        Block.PairPicker,
        Block.Steps,
        Table {

  /** A title, from level 2 down. The anchor is empty unless something links to it. */
  record Heading(int level, String text, String anchor) implements Block {}

  /** A paragraph. */
  record Text(String text, Tone tone) implements Block {}

  /** How much a paragraph stands out. */
  enum Tone {
    CONCLUSION,
    PLAIN,
    NOTE,
    WARNING
  }

  /** A list. */
  record Bullets(List<String> items) implements Block {}

  /** Links to files beside the page. */
  record Links(List<String> files) implements Block {}

  /** Links to headings further down. */
  record Contents(List<Entry> entries) implements Block {
    /** A heading, and what is under it. */
    public record Entry(Heading heading, String description) {}
  }

  /** A table whose rows a phone shows whole, as cards, with no need to scroll sideways. */
  record Cards(Table table) implements Block {}

  /** Blocks that a browser hides until their title is clicked. */
  record Fold(String title, List<Block> blocks) implements Block {}

  /** Charts, of which narrow ones stand side by side. */
  record Charts(List<PageChart> charts) implements Block {

    /** Returns one series of each name, if there are several to choose from. */
    public List<Series> curves() {
      Map<String, Series> byName = new LinkedHashMap<>();
      charts.forEach(one -> one.chart().curves().forEach(curve -> byName.put(curve.name(), curve)));
      return byName.size() > 1 ? List.copyOf(byName.values()) : List.of();
    }
  }

  /**
   * Lets a reader pick two of some names, and shows their ratio's chart and their row of a table.
   *
   * @param first the pair that is shown at first, as its row names it
   * @param charts that pair's, if it has one, and then those that hold all the other pairs
   * @param table a row for each pair, which {@link #label} names
   */
  record PairPicker(List<String> names, Pair first, List<PageChart> charts, Table table)
      implements Block {
    public static String label(String first, String second) {
      return first + " ÷ " + second;
    }
  }

  /** Groups of blocks that a browser shows one at a time. */
  record Steps(List<List<Block>> steps) implements Block {}

  static Block heading(String text) {
    return new Heading(2, text, "");
  }

  static Block subheading(String text) {
    return new Heading(3, text, "");
  }

  static Block conclusion(String text) {
    return new Text(text, Tone.CONCLUSION);
  }

  static Block text(String text) {
    return new Text(text, Tone.PLAIN);
  }

  static Block note(String text) {
    return new Text(text, Tone.NOTE);
  }

  static Block warning(String text) {
    return new Text(text, Tone.WARNING);
  }

  static Block chart(PageChart chart) {
    return new Charts(List.of(chart));
  }
}
