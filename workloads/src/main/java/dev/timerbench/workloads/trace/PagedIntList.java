package dev.timerbench.workloads.trace;

/**
 * A {@link PagedLongList} of ints that are not negative, two to a long. With a long for each, a
 * trace at the limits needs 1,056 MB of heap, which is over the 1 GB that is promised.
 */
final class PagedIntList {
  private final PagedLongList pairs = new PagedLongList();
  private int size;

  int size() {
    return size;
  }

  int get(int index) {
    return (int) (pairs.get(index >> 1) >>> shift(index));
  }

  void set(int index, int value) {
    long other = pairs.get(index >> 1) & ~(0xFFFF_FFFFL << shift(index));
    pairs.set(index >> 1, other | (long) value << shift(index));
  }

  void add(int value) {
    if (size % 2 == 0) {
      pairs.add(0);
    }
    set(size++, value);
  }

  private static int shift(int index) {
    return (index & 1) * Integer.SIZE;
  }
}
