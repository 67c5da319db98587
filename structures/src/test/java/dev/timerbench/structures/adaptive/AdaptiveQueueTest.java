package dev.timerbench.structures.adaptive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.structures.Probe;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdaptiveQueueTest {
  private static final int PEAK = 200_000;

  private final SplittableRandom random = new SplittableRandom(1);
  private int placedInWheel;
  private int matchesInHeap;
  private final TimerQueue queue = Structures.catalog().parse("adaptive").create(0, 1, new Probe() {
    @Override
    public void placed(int id, int level, int slot) {
      placedInWheel++;
    }

    @Override
    public void count(Work work, int units) {
      matchesInHeap += work == Work.COMPARISON ? units : 0;
    }
  });

  @ParameterizedTest
  @ValueSource(longs = {0, 1_800_000_000_000L, 1_800_000_000_000_000_000L})
  void aFewTimersStayInTheHeapOnAnyClock(long origin) {
    queue.advance(origin, id -> {});
    restart(10, 5000);
    assertThat(placedInWheel).isZero();
    assertThat(arrayBytes()).isLessThan(1000);
  }

  @Test
  void manyTimersOnAnEpochClockNeedNoSideArray() {
    startPeak();
    long before = arrayBytes();
    queue.advance(1_800_000_000_000L, id -> {});
    startPeak();
    assertThat(arrayBytes()).isLessThan(before + 4L * PEAK);
  }

  @Test
  void aLoadThatWaversAtTheLimitKeepsToOneForm() {
    int changes = 0;
    boolean wasInHeap = true;
    for (int tick = 1; tick <= 2000; tick++) {
      // With a hundred starts to a tick, the heap takes up to 32 timers.
      int timers = tick % 8 < 4 ? 20 : 40;
      matchesInHeap = 0;
      for (int call = 0; call < 100; call++) {
        queue.start(call % timers, tick + 100);
        queue.stop(timers + call % 20);
      }
      queue.advance(tick, id -> {});
      boolean isInHeap = matchesInHeap > 0;
      changes += isInHeap == wasInHeap ? 0 : 1;
      wasInHeap = isInHeap;
    }
    assertThat(changes).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void givesEverythingBackWhenAPeakEnds(boolean fire) {
    startPeak();
    assertThat(arrayBytes()).isGreaterThan(8L * PEAK);
    if (fire) {
      queue.advance(1_000_000, id -> {});
    } else {
      stopFrom(0);
    }
    assertThat(arrayBytes()).isLessThan(100);
  }

  @ParameterizedTest
  @CsvSource({"10,2000", "5000,600000"})
  void shrinksToTheLoadThatRemains(int timers, long mostBytes) {
    startPeak();
    stopFrom(timers);
    restart(timers, 100_000);
    assertThat(arrayBytes()).isLessThan(mostBytes);
  }

  @Test
  void oneAdvanceThatEndsAPeakSweepsWhatItLeaves() {
    for (int id = 0; id < PEAK; id++) {
      queue.start(id, 100_000_000);
    }
    for (int id = 1000; id < PEAK; id++) {
      queue.start(id, 100);
    }
    queue.advance(100, _ -> {});
    assertThat(arrayBytes()).isLessThan(400_000);
  }

  @Test
  void aSmallPeakDoesNotPayForReallocatingManyIds() {
    for (int id = 0; id < 5000; id++) {
      queue.start(id, 100);
    }
    queue.start(2_000_000, 100);
    queue.advance(100, _ -> {});
    assertThat(arrayBytes()).isGreaterThan(4L * 2_000_000);
  }

  @Test
  void staleRemindersDoNotPileUp() {
    for (int call = 0; call < 2_000_000; call++) {
      queue.start(call % 1000, 100_000 + random.nextInt(100));
      queue.stop((call + 500) % 1000);
    }
    assertThat(arrayBytes()).isLessThan(200_000);
  }

  @ParameterizedTest
  @CsvSource({"100,300", "3000,3000", "50000,30000", "50000,30000000", "50000,30000000000"})
  void wakesAboutAsSeldomAsAHeapWhenMostTimersStop(int timers, long delay) {
    assertThat((double) wakeups("adaptive", timers, delay))
        .isBetween(1.0, 1.5 * wakeups("binary-heap", timers, delay));
  }

  /** Each timer is restarted at random, about three times within its delay. */
  private static int wakeups(String name, int timers, long delay) {
    TimerQueue queue = Structures.create(name, 0, 1);
    SplittableRandom random = new SplittableRandom(1);
    int wakeups = 0;
    for (long call = 0; call < 300_000; call++) {
      long until = call * delay / (3L * timers);
      while (queue.now() < until) {
        long wakeup = queue.nextWakeup();
        wakeups += wakeup <= until ? 1 : 0;
        queue.advance(Math.min(wakeup, until), id -> {});
      }
      queue.start(random.nextInt(timers), until + delay + random.nextLong(delay / 10));
    }
    return wakeups;
  }

  private void startPeak() {
    for (int id = 0; id < PEAK; id++) {
      queue.start(id, queue.now() + 1 + random.nextInt(20_000));
    }
  }

  private void stopFrom(int firstId) {
    for (int id = firstId; id < PEAK; id++) {
      queue.stop(id);
    }
  }

  private void restart(int timers, int times) {
    for (int call = 0; call < times; call++) {
      queue.start(call % timers, queue.now() + 1 + random.nextInt(20_000));
      queue.advance(queue.now() + 1, id -> {});
    }
  }

  private long arrayBytes() {
    return arrayBytes(queue, Collections.newSetFromMap(new IdentityHashMap<>()));
  }

  private static long arrayBytes(Object object, Set<Object> seen) {
    if (object == null || object instanceof Probe || !seen.add(object)) {
      return 0;
    }
    if (object.getClass().isArray()) {
      return (long) Array.getLength(object)
          * (object instanceof long[] ? Long.BYTES : Integer.BYTES);
    }
    long bytes = 0;
    for (Field field : object.getClass().getDeclaredFields()) {
      if (!field.getType().isPrimitive() && !Modifier.isStatic(field.getModifiers())) {
        field.setAccessible(true);
        try {
          bytes += arrayBytes(field.get(object), seen);
        } catch (IllegalAccessException e) {
          throw new AssertionError(e);
        }
      }
    }
    return bytes;
  }
}
