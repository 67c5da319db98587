package dev.timerbench.harness.threads.fork;

import dev.timerbench.harness.engine.fork.JmhFork;
import dev.timerbench.harness.record.Status;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.SerializationUtils;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs each trial in a JVM of its own. */
public record TrialFork(Path scratch, List<String> jvmOptions) {
  public <R extends Serializable> R run(Trial<R> trial) throws IOException, TrialFailure {
    Path file = scratch.resolve("trial");
    Files.write(file, SerializationUtils.serialize(trial));
    try {
      JmhFork.run(JmhFork.options(TrialBenchmark.class, jvmOptions)
          .warmupIterations(0)
          .measurementIterations(1)
          .timeout(TimeValue.days(1))
          .param("file", file.toString()));
    } catch (JmhFork.ForkFailure crash) {
      Object answer = SerializationUtils.deserialize(Files.readAllBytes(file));
      throw answer instanceof TrialFailure failure
          ? failure
          : new TrialFailure(Status.FAILED, String.valueOf(crash.getMessage()));
    }
    return SerializationUtils.deserialize(Files.readAllBytes(file));
  }
}
