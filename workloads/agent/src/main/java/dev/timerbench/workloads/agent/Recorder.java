package dev.timerbench.workloads.agent;

import dev.timerbench.workloads.agent.calls.Hooks;
import dev.timerbench.workloads.agent.hooks.HookInstaller;
import dev.timerbench.workloads.agent.rows.Notes;
import dev.timerbench.workloads.agent.rows.RecordingFile;
import dev.timerbench.workloads.agent.rows.RecordingWriter;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** One recording, from hooking the classes to putting them back as they were. */
final class Recorder {
  /** It takes at most one part in so many of the program's heap, and never more than so much. */
  private static final int HEAP_PARTS = 8;

  private static final long MOST_BYTES = 400_000_000;

  /** A disk that hangs must not keep the program from exiting. */
  private static final long EXIT_WAIT_MS = 10_000;

  private final AgentOptions options;
  private final RecordingFile file;
  private final Notes notes = new Notes();
  private final HookInstaller hooks;
  private volatile boolean stopping;
  private final CountDownLatch ended = new CountDownLatch(1);
  private final Thread onExit = new Thread(this::stop, "timerbench-recorder-exit");

  Recorder(AgentOptions options, Instrumentation jvm) throws IOException {
    this.options = options;
    file = new RecordingFile(options.out());
    hooks = new HookInstaller(jvm, notes::add);
  }

  /** If it fails, the JVM is as it was, and the file says why it is empty. */
  void start() {
    try {
      hooks.install();
      long mostBytes = Math.min(Runtime.getRuntime().maxMemory() / HEAP_PARTS, MOST_BYTES);
      RecordingWriter writer = new RecordingWriter(file, notes, mostBytes);
      Hooks.sendTo(writer.queue());
      Runtime.getRuntime().addShutdownHook(onExit);
      Thread thread = new Thread(
          () -> finishAfter(() -> writer.run(options.durationMs(), () -> stopping)),
          "timerbench-recorder");
      thread.setDaemon(true);
      thread.start();
    } catch (Throwable e) {
      finishAfter(() -> {
        file.note("could not start: " + e);
        file.end(0);
      });
    }
  }

  boolean isRecording() {
    return ended.getCount() > 0;
  }

  void stop() {
    stopping = true;
    try {
      ended.await(EXIT_WAIT_MS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private interface Writing {
    void run() throws IOException;
  }

  private void finishAfter(Writing writing) {
    try (file) {
      try {
        writing.run();
      } finally {
        unhook();
      }
    } catch (Throwable e) {
      System.err.println("timerbench: the recording did not end cleanly: " + e);
    } finally {
      ended.countDown();
    }
  }

  private void unhook() throws UnmodifiableClassException {
    Hooks.sendTo(null);
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException exiting) {
      return;
    }
    hooks.uninstall();
  }
}
