package dev.timerbench.workloads.trace;

import dev.timerbench.workloads.Ops;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/**
 * Plays operations on a plain map, as a check on the code that finds their outcomes without a
 * queue.
 */
public final class Playback {
  public final Map<Integer, Long> pending = new HashMap<>();
  public long fired;
  public int stopped;
  public int peak;

  private Playback() {}

  /** Plays as a structure would that fires each delay late by what {@code lateness} gives. */
  public static Playback of(Ops ops, LongUnaryOperator lateness) {
    Playback played = new Playback();
    long now = 0;
    for (int index = 0; index < ops.length(); index++) {
      long op = ops.get(index);
      long ticks = ops.ticks(op);
      switch (Ops.kind(op)) {
        case Ops.ARM -> played.pending.put(Ops.id(op), now + ticks + lateness.applyAsLong(ticks));
        case Ops.ARM_FOR_NEVER -> played.pending.put(Ops.id(op), Trace.NEVER);
        case Ops.STOP -> played.stopped += played.pending.remove(Ops.id(op)) == null ? 0 : 1;
        default -> {
          now += ticks;
          played.fireBy(now);
        }
      }
      played.peak = Math.max(played.peak, played.pending.size());
    }
    return played;
  }

  private void fireBy(long now) {
    int before = pending.size();
    pending.values().removeIf(deadline -> deadline <= now);
    fired += before - pending.size();
  }

  public static List<String> inWords(Ops ops) {
    return IntStream.range(0, ops.length())
        .mapToLong(ops::get)
        .mapToObj(op -> switch (Ops.kind(op)) {
          case Ops.ARM -> "arm " + Ops.id(op) + " " + ops.ticks(op);
          case Ops.ARM_FOR_NEVER -> "arm " + Ops.id(op) + " never";
          case Ops.STOP -> "stop " + Ops.id(op);
          default -> "wait " + ops.ticks(op);
        })
        .toList();
  }
}
