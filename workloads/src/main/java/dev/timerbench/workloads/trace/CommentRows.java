package dev.timerbench.workloads.trace;

import java.util.regex.Pattern;

/** Distinguishes comments from data rows whose first cell happens to begin with #. */
final class CommentRows {
  private static final Pattern HASH_THEN_SPACE = Pattern.compile("#+[\\s\"]");
  private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(N/A|[A-Z/0]+[!?]|#+)");

  private CommentRows() {}

  /** Takes a row that begins with #. */
  static boolean isComment(CsvRow row, TraceHeader header) {
    if (row.count() == 1 || row.text(header.op()).isEmpty()) {
      return true;
    }
    String first = row.text(0);
    if (HASH_THEN_SPACE.matcher(first).lookingAt()) {
      boolean quotedId =
          header.id() == 0 && row.beginsQuoted() && TraceOp.of(row, header.op()) != null;
      return !quotedId;
    }
    // An id or an extra cell may be any text, such as #7.
    return header.id() != 0
        && !header.beginsWithExtraColumn()
        && !SPREADSHEET_ERROR.matcher(first).matches();
  }
}
