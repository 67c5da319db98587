package dev.timerbench.harness.peers;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Option;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.AbstractTimerQueue;
import dev.timerbench.structures.core.Design;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.apache.kafka.server.util.timer.TimerTask;
import org.apache.kafka.server.util.timer.VirtualTimingWheel;

/** Kafka's hierarchical wheel, without its threads. The adapter adds one reused task per id. */
final class KafkaWheel extends AbstractTimerQueue {
  private static final int USUAL_SLOTS = 512;
  private static final int MAX_SLOTS = 1 << 16;
  private static final Option<Integer> SLOTS =
      Option.number("slots", 2, MAX_SLOTS, "the slots of each level; by default " + USUAL_SLOTS);

  /** Its levels' spans overflow a long further out. */
  private static final long RANGE = 1L << 44;

  static final StructureType TYPE = new Design(
      "kafka-wheel",
      Family.WHEEL,
      "Kafka's TimingWheel, a hierarchical wheel under a DelayQueue of slots",
      List.of(SLOTS),
      settings -> Guarantees.exact(Order.NONE).withRange(RANGE),
      KafkaWheel::new);

  private static final class Task extends TimerTask {
    final int id;
    boolean pending;
    boolean due;

    Task(int id) {
      super(0);
      this.id = id;
    }

    @Override
    public void run() {
      due = true;
    }
  }

  private final VirtualTimingWheel wheel;
  private final Deque<Task> due = new ArrayDeque<>();
  private Task[] tasks = {};

  private KafkaWheel(Settings settings) {
    super(settings, RANGE);
    wheel = new VirtualTimingWheel(settings.get(SLOTS).orElse(USUAL_SLOTS), task -> {
      task.run();
      due.add((Task) task);
    });
    grow(settings.timers());
  }

  @Override
  protected boolean arm(int id, long deadline) {
    Task task = tasks[id];
    boolean wasPending = task.pending;
    task.pending = true;
    task.due = false;
    if (deadline == NEVER) {
      task.cancel();
    } else {
      wheel.add(task, deadline);
    }
    return wasPending;
  }

  @Override
  protected boolean disarm(int id) {
    Task task = tasks[id];
    if (!task.pending) {
      return false;
    }
    task.cancel();
    task.pending = false;
    task.due = false;
    return true;
  }

  @Override
  protected void beginPass(long from, long to) {
    wheel.advance(to);
  }

  @Override
  protected int pollDue(long now) {
    for (Task task; (task = due.poll()) != null; ) {
      if (task.due) {
        task.due = false;
        task.pending = false;
        return task.id;
      }
    }
    return NONE;
  }

  @Override
  protected long earliest() {
    return due.isEmpty() ? wheel.nextSlotTime() : now();
  }

  @Override
  protected void grow(int capacity) {
    tasks = PerId.extend(tasks, capacity, Task::new);
  }
}
