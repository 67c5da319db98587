package dev.timerbench.harness.experiment.services;

import com.sun.management.OperatingSystemMXBean;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandleProxies;
import java.lang.management.ManagementFactory;
import java.util.function.LongSupplier;
import org.apache.commons.lang3.SystemUtils;

/**
 * The CPU time of the whole process. The JVM's own figure comes in steps of 10 ms, which is a tenth
 * of what a fast service uses in a span, so this asks the C library. On Windows that gives the wall
 * time, and the JVM's figure has to do.
 */
final class ProcessClock {
  private static final LongSupplier NANOS = SystemUtils.IS_OS_WINDOWS
      ? ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())::getProcessCpuTime
      : fromTheCLibrary();

  private ProcessClock() {}

  static long cpuNs() {
    return NANOS.getAsLong();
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
