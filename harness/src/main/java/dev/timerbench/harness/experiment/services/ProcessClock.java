package dev.timerbench.harness.experiment.services;

import com.sun.management.OperatingSystemMXBean;
import java.io.File;
import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandleProxies;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;

/**
 * The CPU time of the process. The JVM's own figure comes in steps of 10 ms, which is several
 * percent of what a fast service uses in a span, so this asks the C library. On Windows that gives
 * the wall time, and the JVM's figure has to do.
 */
final class ProcessClock {
  private static final LongSupplier NANOS = SystemUtils.IS_OS_WINDOWS
      ? ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())::getProcessCpuTime
      : fromTheCLibrary();

  private ProcessClock() {}

  /**
   * Leaves out the JIT's threads where Linux tells their time. Code that runs once a tick keeps
   * them busy for some 15 s, longer than a fork lives, and a server pays for that only once.
   */
  static long cpuNs() {
    File[] threads = new File("/proc/self/task").listFiles();
    long compilingNs = threads == null
        ? 0
        : Arrays.stream(threads).mapToLong(ProcessClock::compilingNs).sum();
    return NANOS.getAsLong() - compilingNs;
  }

  private static long compilingNs(File thread) {
    try {
      return Files.readString(thread.toPath().resolve("comm")).contains(" CompilerThre")
          ? Long.parseLong(StringUtils.substringBefore(
              Files.readString(thread.toPath().resolve("schedstat")), ' '))
          : 0;
    } catch (IOException _) {
      return 0; // The thread has ended, or this kernel keeps no such time.
    }
  }

  @SuppressWarnings("restricted")
  private static LongSupplier fromTheCLibrary() {
    Linker linker = Linker.nativeLinker();
    LongSupplier micros = MethodHandleProxies.asInterfaceInstance(
        LongSupplier.class,
        linker.downcallHandle(
            linker.defaultLookup().findOrThrow("clock"),
            FunctionDescriptor.of(ValueLayout.JAVA_LONG)));
    return () -> 1000 * micros.getAsLong();
  }
}
