package dev.timerbench.harness.report.page;

import java.util.List;

/** A part of a page. All text in it is plain, and is escaped when written. */
public sealed interface Block
    permits Block.Heading,
        Block.Text,
        Block.Bullets,
        Block.Links,
        Block.Fold,
        Block.Charts,
        Table,
        Answer {
  /** A title, from level 2 down. The anchor is empty unless something links to it. */
  record Heading(int level, String text, String anchor) implements Block {}

  /** A paragraph. */
  record Text(String text, Tone tone) implements Block {}

  /** How much a paragraph stands out. */
  enum Tone {
    PLAIN,
    NOTE,
    WARNING
  }

  /** A list. */
  record Bullets(List<String> items) implements Block {}

  /** Links to files beside the page. */
  record Links(List<String> files) implements Block {}

  /** Blocks that a browser hides until their title is clicked. */
  record Fold(String title, List<Block> blocks) implements Block {}

  /** Charts, of which narrow ones stand side by side. */
  record Charts(List<PageChart> charts) implements Block {}

  static Block heading(String text) {
    return new Heading(2, text, "");
  }

  static Block subheading(String text) {
    return new Heading(3, text, "");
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
