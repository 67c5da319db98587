package dev.timerbench.harness.engine.fork;

import dev.timerbench.harness.record.Folders;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The sole use of the machine, among this user's timerbench runs. Waiting for it is not timed. */
public final class MachineLock {
  private static final Path LOCK = Path.of(
      System.getProperty("java.io.tmpdir"),
      "timerbench-" + Folders.slug(System.getProperty("user.name")) + ".lock");

  /** What is done under the lock: a fork, and any heavy work that prepares it. */
  public interface Work<T, E extends Exception> {
    T call() throws E;
  }

  private MachineLock() {}

  public static <T, E extends Exception> T hold(Work<T, E> work) throws E {
    try (FileChannel lock =
        FileChannel.open(LOCK, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      lock.lock();
      return work.call();
    } catch (IOException e) {
      throw InputException.cannot("write", LOCK, e);
    }
  }
}
