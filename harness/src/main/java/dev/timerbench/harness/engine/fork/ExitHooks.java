package dev.timerbench.harness.engine.fork;

import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** The ways in which a JVM ends that are not its own work's end. */
public final class ExitHooks {
  private static final Duration PARENT_PERIOD = Duration.ofMillis(500);

  private ExitHooks() {}

  /** Tells of a thread that calls {@link System#exit}. A signal is no such call. */
  public static void onCall(Consumer<Thread> listener) {
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> Thread.getAllStackTraces().forEach((thread, stack) -> {
          if (Arrays.stream(stack).anyMatch(ExitHooks::isExit)) {
            listener.accept(thread);
          }
        })));
  }

  private static boolean isExit(StackTraceElement frame) {
    return frame.getClassName().equals(Runtime.class.getName())
        && frame.getMethodName().equals("exit");
  }

  /** Ends this JVM once its parent has gone, so that a killed run leaves nothing running. */
  public static void withParent() {
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    Thread thread = new Thread(
        () -> {
          while (parent.equals(ProcessHandle.current().parent())
              && parent.map(ProcessHandle::isAlive).orElse(true)) {
            LockSupport.parkNanos(PARENT_PERIOD.toNanos());
          }
          Runtime.getRuntime().halt(1);
        },
        "parent");
    thread.setDaemon(true);
    thread.start();
  }
}
