package dev.timerbench.workloads.kernel;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * The wheel's clock. Starts and expiries give the current jiffy; a cancel's is interpolated between
 * them.
 */
final class JiffyClock implements EventClock {
  /** Over fewer jiffies than this, the rate would be off by more than a few percent. */
  private static final int MIN_JIFFIES_FOR_RATE = 50;

  private final List<TimerEvent> events;
  private final long[] times;
  private final long nanos;

  JiffyClock(List<TimerEvent> events) {
    this.events = events;
    times = new long[events.size()];
    int[] withJiffy = IntStream.range(0, times.length)
        .filter(index -> events.get(index).kind() != TimerEvent.Kind.CANCEL)
        .toArray();
    long jiffy = 0;
    for (int next = 1; next < withJiffy.length; next++) {
      int from = withJiffy[next - 1];
      int to = withJiffy[next];
      // As an int, the step is right across the wrap of a 32-bit count.
      jiffy += (int) (events.get(to).now() - events.get(from).now());
      times[to] = Math.max(times[from], jiffy);
      for (int cancel = from + 1; cancel < to; cancel++) {
        double share = (double) nanosBetween(from, cancel) / Math.max(1, nanosBetween(from, to));
        times[cancel] = times[from] + Math.round(share * (double) (times[to] - times[from]));
      }
    }
    int last = withJiffy[withJiffy.length - 1];
    Arrays.fill(times, last, times.length, times[last]);
    nanos = nanosBetween(withJiffy[0], last);
  }

  private long nanosBetween(int from, int to) {
    return events.get(to).timestamp() - events.get(from).timestamp();
  }

  @Override
  public long time(int event) {
    return times[event];
  }

  @Override
  public OptionalLong delay(int start, OptionalInt expiry) {
    TimerEvent event = events.get(start);
    long delay = event.expires() - event.now();
    return OptionalLong.of(event.expires() >>> Integer.SIZE == 0 ? (int) delay : delay);
  }

  @Override
  public String tick() {
    long jiffies = times[times.length - 1];
    return jiffies < MIN_JIFFIES_FOR_RATE
        ? "one jiffy"
        : String.format(Locale.ROOT, "one jiffy, about %.1f ms", nanos / 1e6 / (double) jiffies);
  }
}
