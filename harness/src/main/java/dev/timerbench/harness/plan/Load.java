package dev.timerbench.harness.plan;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.generated.Generator;
import dev.timerbench.workloads.generated.Workload;

/** Where a run's tapes come from. Its name is the user's text. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "source")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Load.Generated.class, name = "generated"),
  @JsonSubTypes.Type(value = Load.Recorded.class, name = "recorded")
})
public sealed interface Load {
  String name();

  String description();

  /** Makes the tape for a point; {@code extraRest} is lateness to allow for, in ticks. */
  Tape tape(Point point, long extraRest, long seed);

  /** A workload, generated at each point. */
  record Generated(String name, Workload workload) implements Load {
    @Override
    public String description() {
      return workload.description();
    }

    @Override
    public Tape tape(Point point, long extraRest, long seed) {
      return Generator.generate(at(point), point.timers(), extraRest, seed);
    }

    public Workload at(Point point) {
      Workload result = workload;
      for (Dial dial : Dial.values()) {
        if (point.values().containsKey(dial)) {
          result = dial.turn(result, point.get(dial));
        }
      }
      return result;
    }
  }

  /**
   * A trace, which has its own number of timers.
   *
   * @param copies how many copies are overlaid
   * @param thinning one id in this many is kept
   * @param timers the most that are pending at once
   */
  record Recorded(String name, SourceFile file, int copies, int thinning, int timers)
      implements Load {
    @Override
    public Tape tape(Point point, long extraRest, long seed) {
      throw new InputException("this build cannot read traces");
    }

    @Override
    public String description() {
      return "A recorded trace"
          + (copies > 1 ? ", " + copies + " staggered copies" : "")
          + (thinning > 1 ? ", one id in " + thinning : "")
          + "; the number of timers is its peak";
    }
  }
}
