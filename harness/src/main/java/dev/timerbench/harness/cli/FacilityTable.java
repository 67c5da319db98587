package dev.timerbench.harness.cli;

import dev.timerbench.harness.report.page.Table;
import dev.timerbench.workloads.trace.Facilities.Part;
import dev.timerbench.workloads.trace.TimerOutcome;
import dev.timerbench.workloads.trace.TraceFile;
import dev.timerbench.workloads.trace.TraceStatistics;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The counts of each facility in a trace, with its busiest instances beneath it. */
final class FacilityTable {
  private static final int MOST_FACILITIES = 20;
  private static final int MOST_INSTANCES = 8;
  private static final List<String> HEADER =
      List.of("Facility", "Armed", "Fire", "Stopped", "Reset", "Left", "Peak");

  private final TraceFile read;
  private final int copies;
  private final List<List<String>> rows = new ArrayList<>();

  private FacilityTable(TraceFile read, int copies) {
    this.read = read;
    this.copies = copies;
  }

  /** Shows only one facility if {@code choice} is given. */
  static Table of(TraceFile read, @Nullable String choice, int copies) {
    FacilityTable table = new FacilityTable(read, copies);
    if (choice != null) {
      table.addFacility(choice);
    } else {
      List<Part> all = read.facilities().all();
      all.stream().limit(MOST_FACILITIES).map(Part::name).forEach(table::addFacility);
      table.addRest("", all, MOST_FACILITIES);
    }
    return new Table(HEADER, table.rows);
  }

  private void addFacility(String name) {
    List<Part> instances = read.facilities().instances(name);
    if (instances.size() == 1) {
      add("", instances.getFirst().name());
    } else {
      add("", name);
      instances.stream().limit(MOST_INSTANCES).forEach(instance -> add("  ", instance.name()));
      addRest("  ", instances, MOST_INSTANCES);
    }
  }

  private void add(String indent, String name) {
    TraceStatistics statistics = TraceStatistics.of(read.traceOf(name).copies(copies));
    Stream<Integer> counts = Stream.of(
            Stream.of(statistics.armed()),
            Stream.of(TimerOutcome.values()).map(statistics::count),
            Stream.of(statistics.peakPending()))
        .flatMap(part -> part);
    rows.add(
        Stream.concat(Stream.of(indent + name), counts.map("%,d"::formatted)).toList());
  }

  private void addRest(String indent, List<Part> parts, int shown) {
    if (parts.size() > shown) {
      long armed = parts.stream().skip(shown).mapToLong(Part::armings).sum() * copies;
      rows.add(List.of(
          indent + (parts.size() - shown) + " more", "%,d".formatted(armed), "", "", "", "", ""));
    }
  }
}
