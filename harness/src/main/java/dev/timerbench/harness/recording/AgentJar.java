package dev.timerbench.harness.recording;

import static java.util.Objects.requireNonNull;

import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.agent.Agent;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The agent's jar, which ships inside timerbench's own. */
final class AgentJar {
  private AgentJar() {}

  /** Returns a copy, which is deleted when this JVM ends unless it is to be kept. */
  static Path unpack(boolean kept) {
    try (InputStream jar =
        requireNonNull(AgentJar.class.getResourceAsStream("/" + Agent.JAR_NAME))) {
      Path folder = Files.createTempDirectory("timerbench");

      Path copy = folder.resolve(Agent.JAR_NAME);
      if (!kept) {
        folder.toFile().deleteOnExit();
        copy.toFile().deleteOnExit();
      }
      Files.copy(jar, copy);
      return copy;
    } catch (IOException e) {
      throw InputException.cannot("write to", Path.of(System.getProperty("java.io.tmpdir")), e);
    }
  }
}
