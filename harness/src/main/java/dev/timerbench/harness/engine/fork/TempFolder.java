package dev.timerbench.harness.engine.fork;

import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A folder for what passes to and from forks. Ctrl-C removes it, and ends the forks. */
public final class TempFolder implements AutoCloseable {
  private final Path folder;
  private final Thread onInterrupt = new Thread(this::abandon);
  private volatile boolean abandoned;

  public TempFolder() {
    try {
      folder = Files.createTempDirectory("timerbench");
    } catch (IOException e) {
      throw InputException.cannot("write to", Path.of(System.getProperty("java.io.tmpdir")), e);
    }
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  public Path folder() {
    return folder;
  }

  /**
   * Ctrl-C kills the fork too, a moment before this JVM hears of it; that must not be saved as a
   * failure.
   */
  public void waitOutInterrupt() {
    try {
      do {
        Thread.sleep(200);
      } while (abandoned);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns the error for a file that could not be written here, unless Ctrl-C was the cause. */
  public InputException cannotWrite(IOException cause) {
    waitOutInterrupt();
    return InputException.cannot("write to", folder, cause);
  }

  private void abandon() {
    abandoned = true;
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    FileUtils.deleteQuietly(folder.toFile());
  }

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(onInterrupt);
    FileUtils.deleteQuietly(folder.toFile());
  }
}
