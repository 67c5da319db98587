package dev.timerbench.structures.wheel;

import static dev.timerbench.structures.wheel.ReminderWheel.STARTS_PER_ADJUSTMENT;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Probe.Work;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.AbstractTimerQueue;
import dev.timerbench.structures.core.Design;

/** A {@link ReminderWheel} on its own, whatever the number of timers. */
public final class LazyWheel extends AbstractTimerQueue {
  public static final StructureType TYPE = Design.exact(
      "lazy-wheel",
      Family.WHEEL,
      "Our own: an exact hierarchical wheel in which a stop writes one word",
      Order.DEADLINE,
      LazyWheel::new);

  private final TimerWords words;
  private final ReminderWheel wheel;
  private int startsUntilAdjustment = STARTS_PER_ADJUSTMENT;

  private LazyWheel(Settings settings) {
    super(settings);
    words = new TimerWords(settings.timers());
    wheel = new ReminderWheel(words, probe);
  }

  @Override
  protected boolean arm(int id, long deadline) {
    if (--startsUntilAdjustment == 0) {
      startsUntilAdjustment = STARTS_PER_ADJUSTMENT;
      wheel.adjust(size());
    }
    return wheel.arm(id, deadline, now()) != 0;
  }

  @Override
  protected boolean disarm(int id) {
    probe.count(Work.ENTRY_WRITTEN, 1);
    return words.clear(id) != 0;
  }

  @Override
  protected int pollDue(long now) {
    return wheel.pollDue(now);
  }

  @Override
  protected long earliest() {
    return wheel.findWakeup(now());
  }

  @Override
  protected void grow(int capacity) {
    words.resize(capacity);
  }
}
