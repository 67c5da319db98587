package dev.timerbench.harness.experiment.tape.measure;

import dev.timerbench.harness.experiment.tape.play.Owners;
import dev.timerbench.workloads.Tape;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A stored tape. The rivals in a fork share it and the owners, so that their place in memory
 * favours none.
 */
public final class SharedTape implements Serializable {
  public final int ids;
  public final long longestDelay;

  /** NaN unless the workload's times were stretched. */
  final double meanDelay;

  private final String file;
  private transient @Nullable Tape tape;
  private transient @Nullable Owners owners;

  /** Writes a tape to a file. */
  public SharedTape(Tape tape, double meanDelay, Path file) throws IOException {
    tape.write(file);
    this.file = file.toString();
    this.ids = tape.ids();
    this.longestDelay = tape.longestDelay();
    this.meanDelay = meanDelay;
  }

  Tape tape() {
    if (tape == null) {
      try {
        tape = Tape.read(Path.of(file));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      owners = Owners.of(tape.ids(), tape.ownerBytes());
    }
    return tape;
  }

  /** Is set by {@link #tape}. */
  @Nullable
  Owners owners() {
    return owners;
  }
}
