package dev.timerbench.harness.advice;

import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.experiment.services.RatedSchedules;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.workloads.agent.rows.InstanceName;
import dev.timerbench.workloads.trace.Facilities;
import dev.timerbench.workloads.trace.TimerOutcome;
import dev.timerbench.workloads.trace.Trace;
import dev.timerbench.workloads.trace.TraceFile;
import dev.timerbench.workloads.trace.TraceStatistics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A user's service, and the load that it is under.
 *
 * @param ratePerS its starts and resets a second
 * @param mergesInstances whether the load is that of several instances of the service
 * @param notes what the user should know of the load, each a sentence
 */
public record ServiceQuery(
    CurrentService current,
    WorkloadSource load,
    double ratePerS,
    boolean mergesInstances,
    List<String> notes) {
  private static final long SEED = 1;
  private static final String EVEN_STARTS =
      "The timers are taken to start evenly. If they come in batches, a change saves less or nothing: a recording would tell.";
  private static final double MANY_OUTLAST = 0.2;

  /** A load is uneven if its busiest second has this many times its average. */
  private static final double UNEVEN = 2;

  /** At a lower rate than this, no service takes much of a core. */
  private static final double BUSY_PER_S = 10_000;

  public static ServiceQuery of(WorkloadSource.Generated load, int timers, String current) {
    return new ServiceQuery(
        CurrentService.parse(current),
        load,
        timers * RatedSchedules.ratePerTimer(load, SEED),
        false,
        List.of(EVEN_STARTS));
  }

  /**
   * Takes a trace at its average rate.
   *
   * @param facility the part of it to take; by default a recording's busiest, or that of
   *     {@code current}
   * @param current by default the facility's own service, which only a recording knows
   */
  public static ServiceQuery of(
      Path file, TraceFile read, @Nullable String facility, int copies, @Nullable String current) {
    String chosen =
        facility == null && read.isRecording() ? usualFacility(read, current) : facility;
    List<Facilities.Part> instances =
        chosen == null ? List.of() : read.facilities().instances(chosen);
    Trace trace = read.traceOf(chosen);
    TraceStatistics statistics = TraceStatistics.of(trace);
    double ratePerS = perSecond(statistics.armed(), read);

    List<String> notes = new ArrayList<>();
    read.notes().forEach(note -> notes.add("The recorder " + note + "."));
    if (read.facilities().burstSize(chosen).isEmpty()) {
      notes.add(EVEN_STARTS);
    }
    double outlasting = (double) statistics.count(TimerOutcome.LEFT_PENDING) / statistics.armed();
    if (outlasting > MANY_OUTLAST) {
      notes.add(
          Numbers.percent(outlasting)
              + " of the timers outlast the trace, so their fate is estimated. A longer one would tell.");
    }
    int busiest = trace.mostArmingsWithin(1000);
    if (busiest > UNEVEN * copies * ratePerS && busiest > BUSY_PER_S) {
      notes.add("The load is uneven: its busiest second has " + Numbers.count(busiest)
          + " timers. To judge that rate, add --copies " + Math.round(busiest / ratePerS) + ".");
    }
    if (instances.size() > 1) {
      notes.add(instances.size()
          + " instances are measured as one. For the busiest alone, add --facility '"
          + instances.getFirst().name() + "'.");
    }
    if (facility == null && chosen != null) {
      read.facilities().all().stream()
          .filter(other -> !other.name().equals(chosen))
          .forEach(
              other -> notes.add("Not judged: " + Numbers.count(perSecond(other.armings(), read))
                  + " timers a second more. For those, add --facility " + other.name() + "."));
    }
    return new ServiceQuery(
        serviceOf(instances.isEmpty() ? "" : instances.getFirst().name(), current),
        WorkloadSource.Recorded.of(file, read, chosen, 1, 1),
        copies * ratePerS,
        instances.size() > 1,
        notes);
  }

  private static String usualFacility(TraceFile read, @Nullable String current) {
    List<String> facilities =
        read.facilities().all().stream().map(Facilities.Part::name).toList();
    String own = current == null ? "" : CurrentService.parse(current).facility().toString();
    return facilities.contains(own) ? own : facilities.getFirst();
  }

  /** A recording knows a wheel's size, which its plain name does not give. */
  private static CurrentService serviceOf(String recorded, @Nullable String current) {
    return CurrentService.parse(
        current == null
                || InstanceName.parse(recorded)
                    .filter(name -> name.facility().toString().equalsIgnoreCase(current))
                    .isPresent()
            ? recorded
            : current);
  }

  private static double perSecond(int armings, TraceFile read) {
    return 1000.0 * armings / (double) read.duration();
  }

  /** Returns the rate that is measured. */
  int wholeRate() {
    return Math.clamp(Math.round(ratePerS), 1, Integer.MAX_VALUE);
  }
}
