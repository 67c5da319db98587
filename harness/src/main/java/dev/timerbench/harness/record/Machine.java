package dev.timerbench.harness.record;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The hardware and JVM that measured. It holds no host or user name. */
public record Machine(String cpu, int cores, String os, String jvm) {
  private static final Path CPU_INFO = Path.of("/proc/cpuinfo");

  public static Machine current() {
    return new Machine(
        cpuModel().orElse(System.getProperty("os.arch")),
        Runtime.getRuntime().availableProcessors(),
        System.getProperty("os.name") + " " + System.getProperty("os.arch"),
        System.getProperty("java.vm.name") + " " + Runtime.version());
  }

  private static Optional<String> cpuModel() {
    try (Stream<String> lines = Files.lines(CPU_INFO)) {
      return lines
          .filter(line -> line.startsWith("model name"))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst();
    } catch (IOException notLinux) {
      return Optional.empty();
    }
  }

  @Override
  public String toString() {
    return cpu + ", " + cores + " cores, " + os + ", " + jvm;
  }
}
