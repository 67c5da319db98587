package dev.timerbench.workloads.trace;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;

/** The current row's cells, stripped. One buffer serves all rows, so few cells become strings. */
final class CsvRow extends AbstractBaseCsvCallbackHandler<CsvRow> {
  private final char[] characters = new char[TextFile.LINE_LIMIT];

  /** Cell n runs from bounds[n] to bounds[n + 1]. */
  private final int[] bounds = new int[TextFile.LINE_LIMIT + 2];

  private int count;
  private boolean beginsQuoted;

  /** Returns the row's first line, counted from where the parser began. */
  long line() {
    return getStartingLineNumber();
  }

  int count() {
    return count;
  }

  boolean beginsWith(char mark) {
    return length(0) > 0 && characters[0] == mark;
  }

  boolean beginsQuoted() {
    return beginsQuoted;
  }

  /** Returns whether every cell from a column on is empty. */
  boolean emptyFrom(int column) {
    return column >= count || bounds[column] == bounds[count];
  }

  String text(int column) {
    return column < count ? new String(characters, bounds[column], length(column)) : "";
  }

  /** Returns whether a cell equals a lower-case ASCII word, ignoring case. */
  boolean is(int column, String word) {
    boolean same = length(column) == word.length();
    for (int index = 0; same && index < word.length(); index++) {
      same = (characters[bounds[column] + index] | ('a' - 'A')) == word.charAt(index);
    }
    return same;
  }

  /** Returns a cell's value if it is plain digits that fit a long, and otherwise less than 0. */
  long digits(int column) {
    if (length(column) < 1 || length(column) > 19) {
      return -1;
    }
    // Nineteen digits overflow into the sign bit and no further.
    long value = 0;
    for (int index = bounds[column]; index < bounds[column + 1]; index++) {
      int digit = characters[index] - '0';
      if (digit < 0 || digit > 9) {
        return -1;
      }
      value = 10 * value + digit;
    }
    return value;
  }

  private int length(int column) {
    return column < count ? bounds[column + 1] - bounds[column] : 0;
  }

  @Override
  protected void handleBegin(long startingLine) {
    count = 0;
  }

  @Override
  protected void handleField(int column, char[] buffer, int offset, int length, boolean quoted) {
    if (column == 0) {
      beginsQuoted = quoted;
    }
    int from = offset;
    int to = offset + length;
    while (from < to && Character.isWhitespace(buffer[from])) {
      from++;
    }
    while (from < to && Character.isWhitespace(buffer[to - 1])) {
      to--;
    }
    if (count + 1 == bounds.length || bounds[count] + to - from > characters.length) {
      throw new CsvParseException("quoted line breaks make the row too long");
    }
    System.arraycopy(buffer, from, characters, bounds[count], to - from);
    bounds[count + 1] = bounds[count] + to - from;
    count++;
  }

  @Override
  protected CsvRow buildRecord() {
    return this;
  }
}
