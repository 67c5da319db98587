package dev.timerbench.harness.run;

import dev.timerbench.harness.check.Violation;
import dev.timerbench.harness.measure.CellFork;
import dev.timerbench.harness.measure.Scratch;
import dev.timerbench.harness.measure.Turn;
import dev.timerbench.harness.plan.Catalogs;
import dev.timerbench.harness.plan.Cell;
import dev.timerbench.harness.plan.Dial;
import dev.timerbench.harness.plan.Entrant;
import dev.timerbench.harness.plan.Heat;
import dev.timerbench.harness.plan.Load;
import dev.timerbench.harness.plan.Plan;
import dev.timerbench.harness.plan.Point;
import dev.timerbench.harness.plan.SourceFile;
import dev.timerbench.harness.results.Outcome;
import dev.timerbench.harness.results.Status;
import dev.timerbench.structures.Catalog;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Spec;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.generated.Delays;
import dev.timerbench.workloads.generated.Generator;
import dev.timerbench.workloads.generated.TapeMismatchException;
import dev.timerbench.workloads.generated.TapeTooLargeException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Makes each heat's tape once, and runs its cells in forks. */
public final class ForkingMeasurer implements Measurer, AutoCloseable {
  private record Prepared(
      Heat heat,
      int ids,
      long longestDelay,
      @Nullable CellFork fork,
      Status status,
      String refusal) {
    static Prepared refused(Heat heat, Status status, String refusal) {
      return new Prepared(heat, 0, 0, null, status, refusal);
    }
  }

  private final Plan plan;
  private final Catalog catalog;
  private final Scratch scratch;
  private @Nullable Prepared prepared;

  public ForkingMeasurer(Plan plan) {
    this.plan = plan;
    this.catalog =
        Catalogs.with(plan.plugins().stream().map(SourceFile::unchanged).toList());
    scratch = new Scratch();
  }

  @Override
  public Outcome measure(Heat heat, String structure, boolean first) {
    return Turn.take(() -> {
      long began = System.nanoTime();
      return prepareAndMeasure(heat, structure, first).taking((System.nanoTime() - began) / 1e9);
    });
  }

  private Outcome prepareAndMeasure(Heat heat, String structure, boolean first) {
    try {
      if (prepared == null || !prepared.heat().equals(heat)) {
        prepared = prepare(heat);
      }
      Outcome outcome = measure(prepared, heat.cell(structure), first);
      if (outcome.status() == Status.FAILED) {
        scratch.waitOutInterrupt();
      }
      return outcome;
    } catch (IOException e) {
      scratch.waitOutInterrupt();
      throw InputException.cannot("write to", scratch.folder(), e);
    }
  }

  private Outcome measure(Prepared tape, Cell cell, boolean first) throws IOException {
    if (tape.fork() == null) {
      return Outcome.without(cell, tape.status(), tape.refusal());
    }
    if (cell.measuresFloor()) {
      return tape.fork().measure(cell, Cell.FLOOR, first);
    }
    Spec spec;
    Guarantees guarantees;
    try {
      spec = plan.entrant(cell.structure()).specAt(cell.point(), catalog);
      guarantees = spec.guarantees(tape.ids(), tape.longestDelay());
    } catch (RuntimeException | LinkageError e) {
      return Outcome.without(cell, Status.FAILED, Violation.describe(e));
    }
    if (tape.longestDelay() > guarantees.range()) {
      return Outcome.without(
          cell,
          Status.OUT_OF_RANGE,
          "a delay of " + tape.longestDelay() + " ticks is beyond its range of "
              + guarantees.range());
    }
    if (guarantees.lateShare() * Tape.LATENESS_DIVISOR > 1) {
      return Outcome.without(
          cell,
          Status.OUT_OF_RANGE,
          "it may fire over a seventh of a delay late, by when the tape has reused the id");
    }
    return tape.fork().measure(cell, spec.toString(), first);
  }

  /** A workload's own rate is an upper bound, but a point on the axis would be a false label. */
  private boolean reachesItsRate(Heat heat) {
    return !heat.point().values().containsKey(Dial.EVENTS_PER_TICK)
        || !(heat.load() instanceof Load.Generated load)
        || Generator.reachesRate(load.at(heat.point()), heat.point().timers(), plan.seed());
  }

  private Prepared prepare(Heat heat) throws IOException {
    if (!reachesItsRate(heat)) {
      return Prepared.refused(
          heat, Status.OUT_OF_RANGE, "these timers cannot make this many events per tick");
    }
    try {
      Tape tape = heat.load().tape(heat.point(), extraRest(heat.point()), plan.seed());
      return new Prepared(
          heat,
          tape.ids(),
          tape.longestDelay(),
          new CellFork(plan, tape, scratch.folder()),
          Status.OK,
          "");
    } catch (TapeTooLargeException e) {
      return Prepared.refused(heat, Status.OVER_BUDGET, String.valueOf(e.getMessage()));
    } catch (TapeMismatchException e) {
      return Prepared.refused(heat, Status.FAILED, String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      return Prepared.refused(heat, Status.OVER_BUDGET, TapeTooLargeException.HEAP);
    }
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

  @Override
  public void close() {
    scratch.close();
  }
}
