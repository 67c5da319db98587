package dev.timerbench.workloads.kernel;

import static dev.timerbench.workloads.kernel.KernelClock.HRTIMER;
import static dev.timerbench.workloads.kernel.KernelClock.TIMER;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Runs random timers of both clocks on four processors, and logs them as LTTng and babeltrace2 do.
 * It counts what it did to each timer, which gives the importer's expected results.
 */
final class SimulatedKernel {
  /** How one kernel version prints its events. */
  enum Version {
    /** Decimal addresses, and 32-bit jiffies that wrap during the recording. */
    V3_32_BIT(100, 0xCE8B_0000L, 0xFFFF_FFFFL),
    /** Decimal addresses above Long.MAX_VALUE. */
    V3_64_BIT(300, 0xFFFF_8800_0000_0000L, -1),
    /** Hexadecimal addresses, a flags field, and events named timer_hrtimer_*. */
    V4_64_BIT(250, 0xFFFF_BE5E_0000_0000L, -1);

    final int hz;
    final long firstAddress;
    final long jiffiesMask;

    Version(int hz, long firstAddress, long jiffiesMask) {
      this.hz = hz;
      this.firstAddress = firstAddress;
      this.jiffiesMask = jiffiesMask;
    }
  }

  /** What became of the timers of one clock. */
  static final class Counts {
    int fired;
    int cancelledOrRearmed;
    long leftPending;
    long linesWithNoStart;

    /** Among the timers that both start and end in the log, in the clock's own unit. */
    long longestDelay;
  }

  private static final class Timer {
    final KernelClock clock;
    final int number;
    boolean pending;
    boolean startIsLogged;
    long deadline;
    long delay;

    Timer(int number) {
      this.number = number;
      this.clock = number % 2 == 0 ? TIMER : HRTIMER;
    }
  }

  private static final long SECOND = 1_000_000_000;
  private static final long FIRST_JIFFY = (1L << 32) - 100;
  private static final long UPTIME = 832 * SECOND;
  private static final long WALL_CLOCK = 1_500_000_000 * SECOND;
  private static final int CPUS = 4;

  private final Version version;
  private final SplittableRandom random = new SplittableRandom(1);
  private final List<Timer> timers = IntStream.range(0, 80).mapToObj(Timer::new).toList();
  private final Map<KernelClock, Counts> counts =
      Map.of(TIMER, new Counts(), HRTIMER, new Counts());
  private final StringBuilder log = new StringBuilder();
  private long elapsedNs;

  SimulatedKernel(Version version) {
    this.version = version;
    // Half of the timers were started before the recording.
    timers.subList(0, timers.size() / 2).forEach(timer -> arm(timer, randomDelay(timer)));
    for (int step = 0; step < 3000; step++) {
      elapsedNs += random.nextLong(50_000, 2_000_000);
      // This comes first, so that some timers are cancelled when already due.
      change(timers.get(random.nextInt(timers.size())), random.nextInt(CPUS));
      for (Timer timer : timers) {
        if (timer.pending && timer.deadline - slack(timer) <= now(timer)) {
          fire(timer, random.nextInt(CPUS));
        }
      }
    }
    timers.forEach(
        timer -> counts(timer.clock).leftPending += timer.pending && timer.startIsLogged ? 1 : 0);
  }

  String log() {
    return log.toString();
  }

  Counts counts(KernelClock clock) {
    return counts.get(clock);
  }

  private void change(Timer timer, int cpu) {
    if (!timer.pending) {
      line(timer, cpu, "init", "");
      start(timer, cpu, randomDelay(timer));
      return;
    }
    switch (random.nextInt(5)) {
      case 0, 1 -> cancel(timer, cpu);
      case 2, 3 -> {
        cancel(timer, cpu);
        start(timer, cpu, randomDelay(timer));
      }
      default -> {
        // The cancel ran on a processor that was not recorded. The new timer fires at once.
        end(timer, false, 0);
        start(timer, cpu, 0);
      }
    }
  }

  private void start(Timer timer, int cpu, long delay) {
    arm(timer, delay);
    timer.startIsLogged = true;
    String fields = timer.clock == HRTIMER
        ? ", expires = " + timer.deadline + ", softexpires = " + (timer.deadline - slack(timer))
        : ", expires = " + printed(timer, timer.deadline) + ", now = " + printed(timer, now(timer))
            + (version == Version.V4_64_BIT ? ", flags = " + cpu : "");
    line(timer, cpu, "start", ", function = " + address(-1) + fields);
  }

  private void cancel(Timer timer, int cpu) {
    line(timer, cpu, "cancel", "");
    end(timer, false, 1);
  }

  /** The kernel logs a cancel before each expiry, and other processors' lines can come between. */
  private void fire(Timer timer, int cpu) {
    line(timer, cpu, "cancel", "");
    Timer other = timers.get(random.nextInt(timers.size()));
    if (!other.equals(timer) && other.pending && random.nextInt(4) == 0) {
      cancel(other, (cpu + 1) % CPUS);
    }
    line(
        timer,
        cpu,
        "expire_entry",
        ", now = " + printed(timer, now(timer)) + ", function = " + address(-1));
    line(timer, cpu, "expire_exit", "");
    end(timer, true, 2);
  }

  private void arm(Timer timer, long delay) {
    timer.pending = true;
    timer.delay = delay;
    timer.deadline = now(timer) + delay;
  }

  private void end(Timer timer, boolean fired, int lines) {
    timer.pending = false;
    Counts total = counts(timer.clock);
    if (timer.startIsLogged) {
      total.fired += fired ? 1 : 0;
      total.cancelledOrRearmed += fired ? 0 : 1;
      total.longestDelay = Math.max(total.longestDelay, timer.delay);
    } else {
      total.linesWithNoStart += lines;
    }
  }

  /** From nothing to hours, but mostly short enough to fire. */
  private long randomDelay(Timer timer) {
    long jiffies = random.nextLong(1L << random.nextInt(random.nextBoolean() ? 6 : 22));
    return timer.clock == TIMER ? jiffies : jiffies * SECOND / version.hz + random.nextInt(100_000);
  }

  /** An hrtimer may fire this long before its deadline. */
  private static long slack(Timer timer) {
    return timer.clock == HRTIMER ? timer.delay / 20 : 0;
  }

  private long now(Timer timer) {
    return timer.clock == TIMER
        ? FIRST_JIFFY + elapsedNs * version.hz / SECOND
        : UPTIME + elapsedNs;
  }

  private long printed(Timer timer, long time) {
    return timer.clock == TIMER ? time & version.jiffiesMask : time;
  }

  private String address(int number) {
    long address = version.firstAddress + 64L * number;
    return version == Version.V4_64_BIT
        ? "0x%X".formatted(address)
        : Long.toUnsignedString(address);
  }

  private void line(Timer timer, int cpu, String event, String fields) {
    long timestamp = WALL_CLOCK + elapsedNs;
    String prefix = version == Version.V4_64_BIT && timer.clock == HRTIMER ? "timer_" : "";
    log.append(String.format(
        Locale.ROOT,
        "[%d.%09d] box %s%s_%s: { cpu_id = %d }, { %s = %s%s }\n",
        timestamp / SECOND,
        timestamp % SECOND,
        prefix,
        timer.clock,
        event,
        cpu,
        timer.clock,
        address(timer.number),
        fields));
    elapsedNs += 2_000;
  }
}
