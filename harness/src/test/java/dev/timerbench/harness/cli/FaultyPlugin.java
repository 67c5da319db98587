package dev.timerbench.harness.cli;

import dev.timerbench.structures.Option;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import java.util.List;
import java.util.function.IntConsumer;

/** A heap that is wrong on purpose, in the way that its {@code fault} option picks. */
public final class FaultyPlugin implements StructureType {
  public enum Fault {
    EARLY,
    LATE,
    THROWS,
    /** Right for as long as a check lasts. */
    TIRES
  }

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
  public TimerQueue create(Settings settings) {
    return new FaultyQueue(settings.get(FAULT).orElse(Fault.EARLY));
  }

  private static final class FaultyQueue implements TimerQueue {
    private final TimerQueue heap = Structures.create("binary-heap", 0, 0);
    private final Fault fault;
    private int starts;

    FaultyQueue(Fault fault) {
      this.fault = fault;
    }

    @Override
    public boolean start(int id, long deadline) {
      return heap.start(
          id,
          switch (fault) {
            case EARLY -> deadline - 1;
            case LATE -> deadline + 1;
            case TIRES -> ++starts > 100_000 ? NEVER : deadline;
            case THROWS -> throw new IllegalArgumentException("no");
          });
    }

    @Override
    public boolean stop(int id) {
      return heap.stop(id);
    }

    @Override
    public int advance(long now, IntConsumer expired) {
      return heap.advance(now, expired);
    }

    @Override
    public long nextWakeup() {
      return heap.nextWakeup();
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
}
