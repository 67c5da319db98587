package dev.timerbench.workloads.trace;

import java.util.Arrays;

/**
 * A growing list of longs, in small pages. Large arrays would need room for two copies as they
 * grow, and would split the free heap into pieces, since the collector does not move them.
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
