package dev.timerbench.workloads.agent;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.nio.file.FileAlreadyExistsException;
import org.jspecify.annotations.Nullable;

/** The JVM's way in. Whatever goes wrong, it prints one line and lets the program go on. */
public final class Agent {
  /** The manifest puts the jar on the boot class path by this name. */
  public static final String JAR_NAME = "timerbench-agent.jar";

  private static @Nullable Recorder recorder;

  private Agent() {}

  public static void premain(@Nullable String options, Instrumentation jvm) {
    // A start-up script may first run `java -version`, which must not take the file.
    if (!System.getProperty("sun.java.command", "").isEmpty()) {
      agentmain(options, jvm);
    }
  }

  public static synchronized void agentmain(@Nullable String options, Instrumentation jvm) {
    if (Agent.class.getClassLoader() != null) {
      refuse("the agent's jar must be named " + JAR_NAME);
    } else if (AgentOptions.STOP.equals(options)) {
      if (recorder != null) {
        recorder.stop();
      }
    } else if (recorder != null && recorder.isRecording()) {
      refuse("this JVM is being recorded already");
    } else {
      try {
        recorder = new Recorder(AgentOptions.parse(options), jvm);
        recorder.start();
      } catch (FileAlreadyExistsException e) {
        refuse(e.getFile() + " exists already");
      } catch (IllegalArgumentException e) {
        refuse(String.valueOf(e.getMessage()));
      } catch (IOException e) {
        refuse("cannot write the trace: " + e);
      }
    }
  }

  private static void refuse(String reason) {
    System.err.println("timerbench: not recording: " + reason);
  }
}
