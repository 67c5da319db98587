package dev.timerbench.harness.record;

import dev.timerbench.harness.config.Shard;
import dev.timerbench.harness.config.SourceFile;
import dev.timerbench.workloads.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where and when a run, or one shard of it, was measured.
 *
 * @param build a digest of the code
 * @param started in ISO 8601
 * @param effort of the races, if the run has had any
 * @param migratedFrom the format in which it was first saved, if that is an earlier one
 * @param unfinished true from the first race until the run has nothing left to measure
 */
public record RunOrigin(
    Machine machine,
    String build,
    String started,
    Shard shard,
    @Nullable Effort effort,
    @Nullable Integer migratedFrom,
    @Nullable Boolean unfinished) {
  public static RunOrigin now(Shard shard) {
    return new RunOrigin(
        Machine.current(),
        currentBuild(),
        Instant.ofEpochSecond(Instant.now().getEpochSecond()).toString(),
        shard,
        null,
        null,
        null);
  }

  public RunOrigin with(Effort newEffort, boolean finished) {
    return new RunOrigin(
        machine, build, started, shard, newEffort, migratedFrom, finished ? null : true);
  }

  RunOrigin migratedFrom(int format) {
    return new RunOrigin(machine, build, started, shard, effort, format, null);
  }

  /** Refuses to go on where new times could not be set beside the saved ones. */
  public void checkSameAsHere() {
    RunOrigin here = now(shard);
    if (!machine.equals(here.machine)) {
      throw new InputException(
          "the run began on another machine or JVM (" + machine + "), and this is " + here.machine);
    }
    if (!build.equals(here.build)) {
      throw new InputException("the run began with another build of timerbench (" + build
          + "), and this is " + here.build);
    }
  }

  private static String currentBuild() {
    Path code = Path.of(System.getProperty("java.class.path"));
    return Files.isRegularFile(code) ? SourceFile.of(code).sha256().substring(0, 12) : "unpackaged";
  }
}
