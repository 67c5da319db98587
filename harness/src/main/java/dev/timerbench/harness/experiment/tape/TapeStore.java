package dev.timerbench.harness.experiment.tape;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.engine.fork.LeftOutException;
import dev.timerbench.harness.experiment.tape.measure.SharedTape;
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

/** Makes each point's tape, and keeps it in a file for the forks. */
public final class TapeStore {
  /** Past this, a tape is made again each time that its point comes round. */
  private static final long MOST_BYTES_KEPT = 2L << 30;

  private final Plan plan;
  private final Catalog catalog;
  private final Path folder;
  private final Map<WorkloadPoint, SharedTape> tapes = new HashMap<>();
  private final Map<WorkloadPoint, LeftOutException> refusals = new HashMap<>();
  private long bytesKept;

  /** The one tape that is stored beyond the limit, until the next such takes its file. */
  private @Nullable WorkloadPoint notKept;

  TapeStore(Plan plan, Catalog catalog, Path folder) {
    this.plan = plan;
    this.catalog = catalog;
    this.folder = folder;
  }

  /** Makes a point's tape; {@code extraRest} is lateness to allow for, in ticks. */
  public static Tape make(WorkloadPoint at, long extraRest, long seed) {
    if (at.load() instanceof WorkloadSource.Generated load) {
      return Generator.generate(load.at(at.point()), at.point().timers(), extraRest, seed);
    }
    return ((WorkloadSource.Recorded) at.load())
        .trace()
        .tape(extraRest)
        .withOwnerBytes(
            at.point().values().getOrDefault(WorkloadAxis.OWNER_BYTES, 0.0).intValue());
  }

  /** Throws a {@link LeftOutException} if a point can have no tape. */
  SharedTape get(WorkloadPoint at) throws IOException {
    if (!tapes.containsKey(at) && !refusals.containsKey(at)) {
      try {
        tapes.put(at, store(at, makeOrRefuse(at)));
      } catch (LeftOutException refusal) {
        refusals.put(at, refusal);
      }
    }
    if (refusals.containsKey(at)) {
      throw refusals.get(at);
    }
    return requireNonNull(tapes.get(at));
  }

  private Tape makeOrRefuse(WorkloadPoint at) {
    if (!reachesItsRate(at)) {
      throw new LeftOutException(
          Status.OUT_OF_RANGE, "these timers cannot make this many events per tick");
    }
    try {
      return make(at, extraRest(at.point()), plan.seed());
    } catch (TapeTooLargeException e) {
      throw new LeftOutException(Status.OVER_BUDGET, String.valueOf(e.getMessage()));
    } catch (TapeMismatchException e) {
      throw new LeftOutException(Status.FAILED, String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      throw new LeftOutException(Status.OVER_BUDGET, TapeTooLargeException.HEAP);
    }
  }

  private SharedTape store(WorkloadPoint at, Tape tape) throws IOException {
    tapes.remove(notKept);
    notKept = null;
    Path file = folder.resolve("tape-" + tapes.size());
    SharedTape stored = new SharedTape(tape, stretchedMeanDelay(at), file);
    long room = Math.min(MOST_BYTES_KEPT, Files.getFileStore(file).getUsableSpace());
    if (bytesKept + Files.size(file) <= room) {
      bytesKept += Files.size(file);
    } else {
      notKept = at;
    }
    return stored;
  }

  private double stretchedMeanDelay(WorkloadPoint at) {
    return at.load() instanceof WorkloadSource.Generated load
            && load.at(at.point()).eventsPerTick() != 0
        ? Generator.meanDelay(load.at(at.point()), at.point().timers(), plan.seed())
        : Double.NaN;
  }

  /** A workload's own rate is an upper bound, but a point on the axis would be a false label. */
  private boolean reachesItsRate(WorkloadPoint place) {
    return !place.point().values().containsKey(WorkloadAxis.EVENTS_PER_TICK)
        || !(place.load() instanceof WorkloadSource.Generated load)
        || Generator.reachesRate(load.at(place.point()), place.point().timers(), plan.seed());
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
