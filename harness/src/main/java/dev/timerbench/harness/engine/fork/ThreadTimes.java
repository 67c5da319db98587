package dev.timerbench.harness.engine.fork;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Readings from which to tell how the calling thread spent a stretch of time, in nanoseconds. */
public record ThreadTimes(
    long wall,
    long cpu,
    long processCpu,
    long collections,
    long collecting,
    long compiling,
    long allocatedBytes) {
  /** A turn is disturbed if it lost more than this share of its time. */
  private static final double MOST_LOST = 0.03;

  private static final long MILLISECOND = 1_000_000;
  private static final long PROCESS_CPU_STEP = 20 * MILLISECOND;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final OperatingSystemMXBean SYSTEM =
      (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
  private static final @Nullable CompilationMXBean JIT = ManagementFactory.getCompilationMXBean();
  private static final List<GarbageCollectorMXBean> COLLECTORS =
      ManagementFactory.getGarbageCollectorMXBeans();

  /** Takes a measurement, and takes it again if the thread was disturbed. */
  public static <T> T undisturbed(Supplier<T> measurement) {
    ThreadTimes before = read();
    T result = measurement.get();
    return read().since(before).showDisturbance() ? measurement.get() : result;
  }

  static ThreadTimes read() {
    long collections = 0;
    long collecting = 0;
    for (GarbageCollectorMXBean collector : COLLECTORS) {
      collections += collector.getCollectionCount();
      collecting += collector.getCollectionTime() * MILLISECOND;
    }
    long processCpu = SYSTEM.getProcessCpuTime();
    return new ThreadTimes(
        System.nanoTime(),
        THREADS.getCurrentThreadCpuTime(),
        processCpu,
        collections,
        collecting,
        JIT == null ? 0 : JIT.getTotalCompilationTime() * MILLISECOND,
        THREADS.getCurrentThreadAllocatedBytes());
  }

  ThreadTimes since(ThreadTimes earlier) {
    return new ThreadTimes(
        wall - earlier.wall,
        cpu - earlier.cpu,
        processCpu - earlier.processCpu,
        collections - earlier.collections,
        collecting - earlier.collecting,
        compiling - earlier.compiling,
        allocatedBytes - earlier.allocatedBytes);
  }

  /**
   * Returns whether the thread waited for anything but the collector: the JIT, another process, or
   * Ctrl-Z.
   */
  boolean showDisturbance() {
    long rounding = collections == 0 ? 0 : MILLISECOND * (1 + collections / 4);
    // A collector works while it pauses the thread, unless the process has been suspended.
    long pauses = Math.min(collecting, processCpu - cpu + PROCESS_CPU_STEP);
    return wall - cpu - pauses - rounding > MOST_LOST * wall;
  }

  boolean showWaitForJit() {
    return compiling > 0 && showDisturbance();
  }
}
