package dev.timerbench.workloads.trace;

import java.util.Arrays;
import java.util.Comparator;

/**
 * Sorts nearly sorted rows, with the result that a sorted file would give. It works in place, to
 * fit the heap.
 */
final class RowSorter {
  private static final int NONE = -1;

  private record Row(long time, int id, long delay) {}

  private RowSorter() {}

  /**
   * Sorts stably. No row is more than a window from its place, so sorting two windows completes the
   * first.
   */
  static void byTime(PagedLongList times, PagedIntList ids, PagedLongList delays) {
    for (int from = 0; from < times.size(); from += TimeOrderCheck.WINDOW) {
      Row[] rows = new Row[Math.min(2 * TimeOrderCheck.WINDOW, times.size() - from)];
      for (int index = 0; index < rows.length; index++) {
        rows[index] =
            new Row(times.get(from + index), ids.get(from + index), delays.get(from + index));
      }
      Arrays.sort(rows, Comparator.comparingLong(Row::time));
      for (int index = 0; index < rows.length; index++) {
        times.set(from + index, rows[index].time());
        ids.set(from + index, rows[index].id());
        delays.set(from + index, rows[index].delay());
      }
    }
  }

  /** Numbers the rows' ids by first appearance, and returns what each was before. */
  static int[] renumber(PagedIntList rowIds, int ids) {
    int[] numbers = new int[ids];
    Arrays.fill(numbers, NONE);
    int[] formerIds = new int[ids];
    int used = 0;
    for (int row = 0; row < rowIds.size(); row++) {
      int id = rowIds.get(row);
      if (numbers[id] == NONE) {
        formerIds[used] = id;
        numbers[id] = used++;
      }
      rowIds.set(row, numbers[id]);
    }
    return formerIds;
  }
}
