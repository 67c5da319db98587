package dev.timerbench.harness.experiment.services;

import com.sun.management.ThreadMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** What the whole process has used, with the collector's and the service's own threads. */
record ProcessUsage(long wallNs, long cpuNs, long allocatedBytes, long gcMs) {
  static ProcessUsage soFar() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    return new ProcessUsage(
        System.nanoTime(),
        ProcessClock.cpuNs(),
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

  ProcessUsage since(ProcessUsage earlier) {
    return new ProcessUsage(
        wallNs - earlier.wallNs,
        cpuNs - earlier.cpuNs,
        allocatedBytes - earlier.allocatedBytes,
        gcMs - earlier.gcMs);
  }
}
