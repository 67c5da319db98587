package org.apache.kafka.server.util.timer;

import java.util.concurrent.DelayQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * Drives Kafka's wheel as its SystemTimer does, but on a given clock. It is timerbench's code, and
 * stands in this package only because the wheel's constructor and slots are package-private.
 */
public final class VirtualTimingWheel {
  private final DelayQueue<TimerTaskList> slots = new DelayQueue<>();
  private final TimingWheel wheel;
  private final Consumer<TimerTask> due;
  private final Consumer<TimerTaskEntry> reinsert = this::insert;

  public VirtualTimingWheel(int slotsPerLevel, Consumer<TimerTask> due) {
    this.wheel = new TimingWheel(1, slotsPerLevel, 0, new AtomicInteger(), slots);
    this.due = due;
  }

  /** Arms a task; Kafka unlinks its earlier entry, if it has one. */
  public void add(TimerTask task, long deadline) {
    insert(new TimerTaskEntry(task, deadline));
  }

  public void advance(long now) {
    // The queue's own poll would ask the real clock.
    for (TimerTaskList slot; (slot = slots.peek()) != null && slot.getExpiration() <= now; ) {
      slots.remove(slot);
      wheel.advanceClock(slot.getExpiration());
      slot.flush(reinsert);
    }
    wheel.advanceClock(now);
  }

  public long nextSlotTime() {
    TimerTaskList slot = slots.peek();
    return slot == null ? Long.MAX_VALUE : slot.getExpiration();
  }

  private void insert(TimerTaskEntry entry) {
    if (!wheel.add(entry) && !entry.cancelled()) {
      due.accept(entry.timerTask);
    }
  }
}
