package dev.timerbench.harness.experiment.tape.measure;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plugin;
import dev.timerbench.harness.engine.fork.Race;
import dev.timerbench.harness.engine.fork.Rival;
import dev.timerbench.harness.experiment.tape.play.Owners;
import dev.timerbench.workloads.Tape;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Structures that play one stored tape. */
public final class TapeRace implements Race {
  /**
   * What one rival is to do.
   *
   * @param spec the structure, or {@link Cell#FLOOR}
   * @param first whether it has yet to be checked on the whole lap, and held to the budget
   * @param measureMemory whether to measure its memory, and to play the tracks that outlast a lap
   * @param timeOperations whether to time its calls one by one
   */
  public record Task(String spec, boolean first, boolean measureMemory, boolean timeOperations)
      implements Serializable {}

  private final String tapeFile;
  final Map<String, Task> tasks;
  final List<Plugin> plugins;
  final int timers;
  final int budgetNs;
  private transient @Nullable Tape tape;
  private transient @Nullable Owners owners;

  public TapeRace(
      Path tapeFile, Map<String, Task> tasks, List<Plugin> plugins, int timers, int budgetNs) {
    this.tapeFile = tapeFile.toString();
    this.tasks = tasks;
    this.plugins = plugins;
    this.timers = timers;
    this.budgetNs = budgetNs;
  }

  /** The rivals share the tape and the owners, so that where those lie in memory favours none. */
  @Override
  public Rival enter(String name) {
    if (tape == null) {
      try {
        tape = Tape.read(Path.of(tapeFile));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      owners = Owners.of(tape.ids(), tape.ownerBytes());
    }
    return new TapeRival(this, requireNonNull(tasks.get(name)), tape, owners);
  }
}
