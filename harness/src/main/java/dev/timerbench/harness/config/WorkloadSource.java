package dev.timerbench.harness.config;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.generated.Workload;
import dev.timerbench.workloads.trace.NamedTrace;
import dev.timerbench.workloads.trace.Trace;
import dev.timerbench.workloads.trace.TraceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Where a run's tapes come from. Its name is the user's text. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "source")
@JsonSubTypes({
  @JsonSubTypes.Type(value = WorkloadSource.Generated.class, name = "generated"),
  @JsonSubTypes.Type(value = WorkloadSource.Recorded.class, name = "recorded")
})
public sealed interface WorkloadSource {
  String name();

  String description();

  /** Returns the keys in which two loads differ, other than their wording or their file's path. */
  List<String> differencesFrom(WorkloadSource other);

  /** A workload, generated at each point. */
  record Generated(String name, Workload workload) implements WorkloadSource {
    @Override
    public String description() {
      return workload.description();
    }

    @Override
    public List<String> differencesFrom(WorkloadSource other) {
      if (!(other instanceof Generated that)) {
        return List.of("source");
      }
      JsonNode theirs = that.keys();
      return keys()
          .propertyStream()
          .filter(key -> !key.getValue().equals(theirs.get(key.getKey())))
          .map(Map.Entry::getKey)
          .toList();
    }

    private JsonNode keys() {
      return Json.MAPPER.valueToTree(
          workload.withDescription("").withOwnerBytes(workload.ownerBytesOr(0)));
    }

    public Workload at(Point point) {
      Workload result = workload;
      for (WorkloadAxis axis : WorkloadAxis.values()) {
        if (point.values().containsKey(axis)) {
          result = axis.apply(result, point.get(axis));
        }
      }
      return result;
    }
  }

  /**
   * A trace, which has its own number of timers.
   *
   * @param facility the one whose rows are taken, or null for all
   * @param copies how many copies are overlaid
   * @param thinning one id in this many is kept
   * @param timers the most that are pending at once
   */
  record Recorded(
      String name, SourceFile file, @Nullable String facility, int copies, int thinning, int timers)
      implements WorkloadSource {
    /** Takes a trace that has been read from a file, and refuses one that cannot be measured. */
    public static Recorded of(
        Path file, TraceFile read, @Nullable String facility, int copies, int thinning) {
      Trace trace = read.traceOf(facility).copies(copies).thinned(thinning);
      int timers = trace.peakPending();
      if (timers == 0) {
        throw new InputException(file + " starts no timer, so there is nothing to measure");
      }
      trace.tape(0);
      String name = String.valueOf(file.getFileName())
              .replaceFirst("(?i)(?<=.)(\\.(csv|tsv|txt))?(\\.gz)?$", "")
          + (facility == null ? "" : " " + facility)
          + (copies > 1 ? " x" + copies : "")
          + (thinning > 1 ? " /" + thinning : "");
      return new Recorded(name, SourceFile.of(file), facility, copies, thinning, timers);
    }

    /** Returns this trace with so many times the copies, and one id in so many of those. */
    public Recorded scaled(int moreCopies, int newThinning) {
      return of(Path.of(file.path()), read(), facility, copies * moreCopies, newThinning);
    }

    @Override
    public List<String> differencesFrom(WorkloadSource other) {
      boolean same = other instanceof Recorded that && file.sha256().equals(that.file.sha256());
      return same ? List.of() : List.of("source");
    }

    /** Reads the file again, as long as it has not changed. */
    public TraceFile read() {
      return TraceFile.read(file.unchanged());
    }

    public Trace trace() {
      return traceIn(read());
    }

    public Trace traceIn(TraceFile read) {
      return read.traceOf(facility).copies(copies).thinned(thinning);
    }

    @Override
    public String description() {
      return NamedTrace.named(file.path()).map(NamedTrace::description).orElse("A recorded trace")
          + (facility == null ? "" : ", only " + facility)
          + (copies > 1 ? ", " + copies + " staggered copies" : "")
          + (thinning > 1 ? ", one id in " + thinning : "")
          + "; the number of timers is its peak";
    }
  }
}
