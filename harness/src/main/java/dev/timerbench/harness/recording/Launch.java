package dev.timerbench.harness.recording;

import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.agent.AgentOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Runs a program with the agent in it. */
public final class Launch {
  private static final Pattern JAVA = Pattern.compile("(?i)(.*[/\\\\])?java(\\.exe)?");

  private Launch() {}

  /** Returns the program's exit status. It has this process's input, output and signals. */
  public static int run(List<String> command, AgentOptions options) {
    boolean isScript = !isJava(command.getFirst());
    // A script may leave a server running, and a JVM that cannot find its agent does not start.
    String agent = "-javaagent:" + AgentJar.unpack(isScript) + "=" + options;
    ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(command)).inheritIO();
    if (!isScript) {
      builder.command().add(1, agent);
    } else {
      // A script passes this on to the JVM that it starts.
      String quoted = "'" + agent.replace("'", "'\"'\"'") + "'";
      builder.environment().merge("JAVA_TOOL_OPTIONS", quoted, (own, ours) -> own + " " + ours);
    }
    try {
      Process program = builder.start();
      Runtime.getRuntime().addShutdownHook(new Thread(() -> {
        program.destroy();
        program.onExit().join();
      }));
      return program.onExit().join().exitValue();
    } catch (IOException e) {
      throw new InputException(String.valueOf(e.getMessage()));
    }
  }

  static boolean isJava(String program) {
    return JAVA.matcher(program).matches();
  }
}
