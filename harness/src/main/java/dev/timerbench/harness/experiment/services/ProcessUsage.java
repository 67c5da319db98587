package dev.timerbench.harness.experiment.services;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** What the whole process has used, with the collector's and the service's own threads. */
record ProcessUsage(long wallNs, long cpuNs, long allocatedBytes, long gcMs) {
  /** Linux counts a process's CPU time in steps of this. */
  static final long CPU_STEP_NS = 10_000_000;

  static ProcessUsage soFar() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    return new ProcessUsage(
        System.nanoTime(),
        ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getProcessCpuTime(),
        Arrays.stream(threads.getThreadAllocatedBytes(threads.getAllThreadIds()))
            .sum(),
        ManagementFactory.getGarbageCollectorMXBeans().stream()
            .mapToLong(GarbageCollectorMXBean::getCollectionTime)
            .sum());
  }

  static long collections() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionCount)
        .sum();
  }

  /** Returns NaN for fewer than ten steps of the clock, which would be mostly rounding. */
  double cpuNsIfResolved() {
    return cpuNs < 10 * CPU_STEP_NS ? Double.NaN : (double) cpuNs;
  }

  ProcessUsage since(ProcessUsage earlier) {
    return new ProcessUsage(
        wallNs - earlier.wallNs,
        cpuNs - earlier.cpuNs,
        allocatedBytes - earlier.allocatedBytes,
        gcMs - earlier.gcMs);
  }
}
