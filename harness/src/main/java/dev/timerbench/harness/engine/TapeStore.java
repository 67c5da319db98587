package dev.timerbench.harness.engine;

import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.engine.fork.TempFolder;
import dev.timerbench.harness.record.Status;
import dev.timerbench.structures.Catalog;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.generated.Delays;
import dev.timerbench.workloads.generated.Generator;
import dev.timerbench.workloads.generated.TapeMismatchException;
import dev.timerbench.workloads.generated.TapeTooLargeException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes each heat's tape, and keeps it in a file for the forks. */
final class TapeStore {
  /** Past this, a tape is made again each time that its heat comes round. */
  private static final long MOST_BYTES_KEPT = 2L << 30;

  /** A heat's tape, or why it has none. */
  sealed interface Entry {}

  record Stored(Path file, int ids, long longestDelay) implements Entry {}

  record Refused(Status status, String reason) implements Entry {}

  private final Plan plan;
  private final Catalog catalog;
  private final TempFolder scratch;
  private final Map<WorkloadPoint, Entry> entries = new HashMap<>();
  private long bytesKept;
  private int files;
  private @Nullable WorkloadPoint notKept;

  TapeStore(Plan plan, Catalog catalog, TempFolder scratch) {
    this.plan = plan;
    this.catalog = catalog;
    this.scratch = scratch;
  }

  Entry get(WorkloadPoint heat) {
    try {
      Entry entry = entries.get(heat);
      if (entry == null) {
        if (entries.remove(notKept) instanceof Stored stored) {
          Files.delete(stored.file());
        }
        notKept = null;
        entry = make(heat);
        entries.put(heat, entry);
      }
      return entry;
    } catch (IOException e) {
      throw scratch.cannotWrite(e);
    }
  }

  private Entry make(WorkloadPoint heat) throws IOException {
    if (!reachesItsRate(heat)) {
      return new Refused(Status.OUT_OF_RANGE, "these timers cannot make this many events per tick");
    }
    try {
      return store(heat, heat.load().tape(heat.point(), extraRest(heat.point()), plan.seed()));
    } catch (TapeTooLargeException e) {
      return new Refused(Status.OVER_BUDGET, String.valueOf(e.getMessage()));
    } catch (TapeMismatchException e) {
      return new Refused(Status.FAILED, String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      return new Refused(Status.OVER_BUDGET, TapeTooLargeException.HEAP);
    }
  }

  private Stored store(WorkloadPoint heat, Tape tape) throws IOException {
    Path file = scratch.folder().resolve("tape-" + files++);
    tape.write(file);
    long room = Math.min(MOST_BYTES_KEPT, Files.getFileStore(file).getUsableSpace());
    if (bytesKept + Files.size(file) <= room) {
      bytesKept += Files.size(file);
    } else {
      notKept = heat;
    }
    return new Stored(file, tape.ids(), tape.longestDelay());
  }

  /** A workload's own rate is an upper bound, but a point on the axis would be a false label. */
  private boolean reachesItsRate(WorkloadPoint heat) {
    return !heat.point().values().containsKey(WorkloadAxis.EVENTS_PER_TICK)
        || !(heat.load() instanceof WorkloadSource.Generated load)
        || Generator.reachesRate(load.at(heat.point()), heat.point().timers(), plan.seed());
  }

  /**
   * Returns the most lateness, in ticks, that an entrant declares beyond what every tape allows
   * for.
   */
  private long extraRest(Point point) {
    long ticks = 0;
    for (Entrant entrant : plan.entrants()) {
      try {
        ticks = Math.max(ticks, entrant.specAt(point, catalog).guarantees(0, 1).lateTicks() - 1);
      } catch (RuntimeException | LinkageError e) {
        // This fails the entrant's own cells when their turn comes.
      }
    }
    return Math.min(ticks, Delays.LIMIT);
  }
}
