package dev.timerbench.workloads.generated;

import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.InputException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A steady load of timers, whatever their number: each timer that ends is replaced on the same
 * tick.
 *
 * @param kinds the mix of timers
 * @param eventsPerTick if not 0, all spans of time are stretched so that events come at this rate;
 *     otherwise the spans stand as given and the rate follows the number of timers
 * @param burst if not 0, deadlines are rounded up to multiples of this many ticks
 * @param ownerBytes the size of the object that each timer belongs to, if the workload says
 */
public record Workload(
    String description,
    List<TimerKind> kinds,
    Clock clock,
    double eventsPerTick,
    int burst,
    @Nullable Integer ownerBytes) {

  public static final int MAX_OWNER_BYTES = 4096;

  public Workload {
    if (kinds == null || kinds.isEmpty()) {
      throw new InputException("a workload needs at least one entry in kinds");
    }
    kinds = List.copyOf(kinds);
    if (eventsPerTick != 0) {
      Bounds.check("events-per-tick", eventsPerTick, 1e-6, 1e6);
    }
    Bounds.check("burst", burst, 0, 1e9);
    if (ownerBytes != null) {
      Bounds.check("owner-bytes", ownerBytes, 0, MAX_OWNER_BYTES);
    }
  }

  public int ownerBytesOr(int otherwise) {
    return ownerBytes == null ? otherwise : ownerBytes;
  }

  public boolean hasLongestDelay() {
    return kinds.stream().allMatch(kind -> kind.delay().hasUpperBound());
  }

  public Workload withOwnerBytes(int ownerBytes) {
    return new Workload(description, kinds, clock, eventsPerTick, burst, ownerBytes);
  }

  public Workload withEachKind(UnaryOperator<TimerKind> change) {
    return new Workload(
        description, kinds.stream().map(change).toList(), clock, eventsPerTick, burst, ownerBytes);
  }

  public Workload withDescription(String description) {
    return new Workload(description, kinds, clock, eventsPerTick, burst, ownerBytes);
  }

  public Workload withEventsPerTick(double eventsPerTick) {
    return new Workload(description, kinds, clock, eventsPerTick, burst, ownerBytes);
  }
}
