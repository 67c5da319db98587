package dev.timerbench.structures.wheel;

import dev.timerbench.structures.Settings;
import dev.timerbench.structures.core.Part;
import java.util.Arrays;

/**
 * A linked wheel in which a slot does not tell a timer's deadline, so that each timer keeps its
 * own.
 */
abstract class DeadlineWheel extends LinkedWheel {
  long[] deadlines;

  DeadlineWheel(Settings settings, int slots, long range) {
    super(settings, slots, range);
    deadlines = new long[settings.timers()];
  }

  @Override
  protected boolean arm(int id, long deadline) {
    deadlines[id] = deadline;
    return super.arm(id, deadline);
  }

  @Override
  protected void grow(int capacity) {
    super.grow(capacity);
    deadlines = Arrays.copyOf(deadlines, capacity);
  }

  final Part part(int first, int slots, long ticksPerSlot) {
    return part(first, slots, ticksPerSlot, slot -> lists.entries(slot, id -> deadlines[id]));
  }
}
