package dev.timerbench.workloads.trace;

import java.util.regex.Pattern;

/** Tells notes and commented-out rows from rows whose first cell happens to begin with #. */
final class Comments {
  private static final Pattern SET_APART = Pattern.compile("#+[\\s\"]");
  private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(N/A|[A-Z/0]+[!?]|#+)");

  private Comments() {}

  /** Takes a row that begins with #. */
  static boolean isComment(Cells row, Header header) {
    if (row.count() == 1 || row.text(header.op()).isEmpty()) {
      return true;
    }
    String first = row.text(0);
    if (SET_APART.matcher(first).lookingAt()) {
      boolean quotedId = header.id() == 0 && row.beginsQuoted() && Op.of(row, header.op()) != null;
      return !quotedId;
    }
    // An id or an extra cell may be any text, such as #7.
    return header.id() != 0
        && !header.beginsWithExtraColumn()
        && !SPREADSHEET_ERROR.matcher(first).matches();
  }
}
