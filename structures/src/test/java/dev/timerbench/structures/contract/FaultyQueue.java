package dev.timerbench.structures.contract;

import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Option;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.core.Ticks;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/** A heap that is wrong on purpose, in the way that its {@code fault} option picks. */
public final class FaultyQueue implements TimerQueue {
  public enum Fault {
    EARLY,
    LATE,
    LOSES_A_TIMER,
    IGNORES_STOP,
    OVERSLEEPS,
    TRUNCATES,
    UNORDERED,
    SWALLOWS,
    GOES_BACK,
    THROWS,
    HANGS
  }

  /** The plug-in. */
  public static final class Type implements StructureType {
    private static final Option<Fault> FAULT =
        Option.choice("fault", List.of(Fault.values()), "what it gets wrong");

    @Override
    public String name() {
      return "faulty";
    }

    @Override
    public String summary() {
      return "Wrong on purpose";
    }

    @Override
    public List<Option<?>> options() {
      return List.of(FAULT);
    }

    @Override
    public Guarantees guarantees(Settings settings) {
      return Guarantees.exact(Guarantees.Order.DEADLINE);
    }

    @Override
    public TimerQueue create(Settings settings) {
      return new FaultyQueue(settings.get(FAULT).orElse(Fault.EARLY));
    }
  }

  private final Fault fault;
  private final TimerQueue heap;
  private int starts;

  private FaultyQueue(Fault fault) {
    this.fault = fault;
    heap = Structures.create(fault == Fault.UNORDERED ? "unordered-list" : "binary-heap", 0, 0);
  }

  @Override
  public boolean start(int id, long deadline) {
    starts++;
    while (fault == Fault.HANGS) {
      LockSupport.park();
    }
    return heap.start(
        id,
        switch (fault) {
          case EARLY -> deadline - 1;
          case LATE -> deadline + 1;
          case LOSES_A_TIMER -> starts % 50 == 0 ? NEVER : deadline;

          case TRUNCATES -> (int) deadline;
          case THROWS -> throw new IllegalArgumentException("no");
          default -> deadline;
        });
  }

  @Override
  public boolean stop(int id) {
    return fault == Fault.IGNORES_STOP || heap.stop(id);
  }

  @Override
  public int advance(long now, IntConsumer expired) {
    return heap.advance(fault == Fault.GOES_BACK ? Math.max(now, now()) : now, id -> {
      try {
        expired.accept(id);
      } catch (RuntimeException e) {
        if (fault != Fault.SWALLOWS) {
          throw e;
        }
      }
    });
  }

  @Override
  public long nextWakeup() {
    return Ticks.plus(heap.nextWakeup(), fault == Fault.OVERSLEEPS ? 1 : 0);
  }

  @Override
  public long now() {
    return heap.now();
  }

  @Override
  public int size() {
    return heap.size();
  }
}
