package dev.timerbench.harness.recording;

import com.sun.tools.attach.AgentInitializationException;
import com.sun.tools.attach.AgentLoadException;
import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.agent.AgentOptions;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** Records a JVM that is running. The agent keeps the time, so it ends even if this is killed. */
public final class Attachment {
  private static final int OLDEST_JAVA = 17;

  private final long pid;
  private final Path jar;

  private Attachment(long pid) {
    this.pid = pid;
    jar = AgentJar.unpack(false);
  }

  /** Returns when the recording is over. */
  public static void record(long pid, AgentOptions options, Runnable begun) {
    checkIsJvm(pid);
    Attachment jvm = new Attachment(pid);
    jvm.load(options.toString());
    if (!Files.exists(options.out())) {
      throw jvm.refusal(
          "its standard error says why; it may be recording already, or unable to write "
              + options.out());
    }
    Thread onInterrupt = new Thread(jvm::stop);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    begun.run();
    try (FileChannel trace = FileChannel.open(options.out())) {
      // The agent holds the lock until it has finished, or its JVM has ended.
      trace.lock(0, Long.MAX_VALUE, true).release();
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IOException e) {
      throw InputException.cannot("read", options.out(), e);
    } catch (IllegalStateException _) {
      // Ctrl-C has ended the recording, and is ending this JVM.
    }
  }

  /** Attaching sends a signal, which would end a process that is no JVM. */
  private static void checkIsJvm(long pid) {
    ProcessHandle process = ProcessHandle.of(pid)
        .orElseThrow(
            () -> new InputException("there is no process " + pid + "; jps lists the JVMs"));
    if (process.info().command().filter(Launch::isJava).isEmpty()
        && VirtualMachine.list().stream().noneMatch(jvm -> jvm.id().equals(Long.toString(pid)))) {
      throw new InputException("process " + pid + " is not a JVM of this user's; jps lists those");
    }
  }

  private void stop() {
    try {
      load(AgentOptions.STOP);
    } catch (InputException _) {
      // That JVM has ended, and the recording with it.
    }
  }

  private void load(String options) {
    try {
      VirtualMachine jvm = VirtualMachine.attach(Long.toString(pid));
      try {
        String version = jvm.getSystemProperties().getProperty("java.specification.version");
        if (Double.parseDouble(version) < OLDEST_JAVA) {
          throw refusal("it runs Java " + version + ", and the recorder needs " + OLDEST_JAVA);
        }
        jvm.loadAgent(jar.toString(), options);
      } finally {
        jvm.detach();
      }
    } catch (AttachNotSupportedException
        | AgentLoadException
        | AgentInitializationException
        | IOException e) {
      throw refusal(String.valueOf(e.getMessage()));
    }
  }

  private InputException refusal(String cause) {
    return new InputException("cannot record process " + pid + ": " + cause);
  }
}
