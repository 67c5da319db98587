package dev.timerbench.harness.advice;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.experiment.services.PeerService;
import dev.timerbench.harness.experiment.services.WheelSize;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.agent.calls.Facility;
import dev.timerbench.workloads.agent.rows.InstanceName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The timer service that a user has.
 *
 * @param wheel its size, if it is a wheel
 */
public record CurrentService(Facility facility, @Nullable WheelSize wheel) {
  /** Takes a service's name, or an instance's as a recording has it. */
  public static CurrentService parse(String name) {
    InstanceName parsed = InstanceName.parse(name)
        .orElseThrow(() -> new InputException("unknown service '" + name + "'; choose from "
            + Arrays.stream(Facility.values()).map(Facility::toString).collect(joining(", "))));
    if (parsed.facility() != Facility.NETTY_WHEEL_TIMER) {
      return new CurrentService(parsed.facility(), null);
    }
    return new CurrentService(
        parsed.facility(),
        parsed.wheelSlots() == 0
            ? WheelSize.NETTYS_DEFAULT
            : new WheelSize(parsed.wheelSlots(), parsed.wheelTickMs()));
  }

  public PeerService peer() {
    return PeerService.valueOf(facility.name());
  }

  /** Returns what would be different after a switch, each as a sentence. */
  List<String> caveats() {
    List<String> caveats = new ArrayList<>();
    if (wheel == null && facility != Facility.KAFKA_SYSTEM_TIMER) {
      caveats.add("Ours rounds each deadline up to a tick of 1 ms.");
    }
    caveats.add(
        switch (facility) {
          case JDK_EXECUTOR, JDK_EXECUTOR_REMOVING ->
            "Ours is no ThreadPoolExecutor: it has no queue, counters or rejection handler.";
          case JDK_FORK_JOIN_POOL ->
            "Ours is a scheduler and no ForkJoinPool, so keep the pool for other work.";
          case COMPLETABLE_FUTURE ->
            "Ours replaces orTimeout, but not completeOnTimeout or delayedExecutor.";
          case JDK_TIMER -> "Ours takes a Runnable and returns a Future, in place of a TimerTask.";
          case NETTY_WHEEL_TIMER -> "Ours has no maxPendingTimeouts.";
          case NETTY_EVENT_LOOP ->
            "Ours does not run tasks on the event loop, and Netty's own handlers cannot use it.";
          case KAFKA_SYSTEM_TIMER ->
            "Ours takes an Alarm in place of a TimerTask, and a broker cannot be set to use it.";
        });
    return caveats;
  }

  @Override
  public String toString() {
    return facility + (wheel == null ? "" : " with " + wheel);
  }
}
