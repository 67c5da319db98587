package dev.timerbench.workloads.trace;

import java.util.Arrays;

/**
 * A growing list of longs, in small pages. One large array needs room for two copies as it grows:
 * with fastutil's array lists, a trace at the limits needs 1,376 MB of heap, against 992 MB with
 * pages.
 */
final class PagedLongList {
  private static final int PAGE_BITS = 12;
  private static final int PAGE = 1 << PAGE_BITS;

  private long[][] pages = new long[1][];
  private int size;

  int size() {
    return size;
  }

  long get(int index) {
    return pages[index >>> PAGE_BITS][index & (PAGE - 1)];
  }

  void set(int index, long value) {
    pages[index >>> PAGE_BITS][index & (PAGE - 1)] = value;
  }

  void add(long value) {
    int page = size >>> PAGE_BITS;
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, 2 * page);
    }
    if (pages[page] == null) {
      pages[page] = new long[PAGE];
    }
    set(size++, value);
  }
}
