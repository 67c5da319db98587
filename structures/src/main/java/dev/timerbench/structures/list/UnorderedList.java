package dev.timerbench.structures.list;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Probe.Work;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.AbstractTimerQueue;
import dev.timerbench.structures.core.Design;
import dev.timerbench.structures.core.Inspectable;
import dev.timerbench.structures.core.Part;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Varghese and Lauck's Scheme 1. Start and stop are O(1), and every tick looks at every timer. The
 * records are packed in an array, the layout that is fastest to scan.
 */
public final class UnorderedList extends AbstractTimerQueue implements Inspectable {
  public static final StructureType TYPE = Design.exact(
      "unordered-list",
      Family.LIST,
      "Scheme 1: every tick scans all timers",
      Order.NONE,
      UnorderedList::new);

  private long[] deadlines;
  private int[] ids;

  /** By id, one more than its index in the arrays above; 0 if it is not pending. */
  private int[] positions;

  private int length;

  /** The pass under way scans downward, and has yet to look at the indices below this. */
  private int unscanned;

  /**
   * No timer is due before this. Each pass finds it as it scans, so that nextWakeup need not scan.
   */
  private long earliest = NEVER;

  private UnorderedList(Settings settings) {
    super(settings);
    deadlines = new long[settings.timers()];
    ids = new int[settings.timers()];
    positions = new int[settings.timers()];
  }

  @Override
  protected boolean arm(int id, long deadline) {
    earliest = Math.min(earliest, deadline);
    int position = positions[id];
    write(position == 0 ? length++ : position - 1, id, deadline);
    return position != 0;
  }

  @Override
  protected boolean disarm(int id) {
    int position = positions[id];
    if (position == 0) {
      return false;
    }
    length--;
    write(position - 1, ids[length], deadlines[length]);
    positions[id] = 0;
    return true;
  }

  @Override
  protected void beginPass(long from, long to) {
    unscanned = length;
    earliest = NEVER;
  }

  @Override
  protected int pollDue(long now) {
    for (int index = Math.min(unscanned, length) - 1; index >= 0; index--) {
      long deadline = deadlines[index];
      if (deadline < earliest) {
        if (deadline <= now) {
          int id = ids[index];
          disarm(id);
          unscanned = index;
          return id;
        }
        earliest = deadline;
      }
      probe.count(Work.ENTRY_PASSED, 1);
    }
    unscanned = 0;
    return NONE;
  }

  @Override
  protected long earliest() {
    return unscanned > 0 ? now() : earliest;
  }

  @Override
  protected void grow(int capacity) {
    deadlines = Arrays.copyOf(deadlines, capacity);
    ids = Arrays.copyOf(ids, capacity);
    positions = Arrays.copyOf(positions, capacity);
  }

  @Override
  public List<Part> parts() {
    return List.of(new Part.Row(
        false,
        IntStream.range(0, length)
            .mapToObj(index -> new Part.Entry(ids[index], deadlines[index]))
            .toList()));
  }

  private void write(int index, int id, long deadline) {
    probe.count(Work.ENTRY_WRITTEN, 1);
    deadlines[index] = deadline;
    ids[index] = id;
    positions[id] = index + 1;
  }
}
