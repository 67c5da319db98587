package dev.timerbench.harness.experiment.services;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.lang3.SerializationUtils;

/**
 * A lap of operations on the real clock, which is played over and over.
 *
 * <p>An operation finds its timer by counting armings back, not by id. The caller can then keep its
 * handles in a ring that it writes in order, and its own cost stays small beside the service's.
 */
final class Schedule implements Serializable {
  static final long TICK_NS = 1_000_000;

  /** The delay of an operation that is a stop. */
  static final int STOP = 0;

  /** When each operation is meant to happen, from the start of the lap. */
  final long[] atNs;

  final int[] delayMs;

  /** How many armings ago the timer that this stops or resets was armed; 0 for a start. */
  final int[] back;

  /** Whether a later operation stops or resets the timer that this arms. */
  final boolean[] isRevisited;

  final long lapNs;

  Schedule(int length, long lapNs) {
    atNs = new long[length];
    delayMs = new int[length];
    back = new int[length];
    isRevisited = new boolean[length];
    this.lapNs = lapNs;
  }

  /** A delay of more than 24 days is as good as that. */
  static int delayOf(long ticks) {
    return (int) Math.min(ticks, Integer.MAX_VALUE);
  }

  static Schedule read(Path file) throws IOException {
    return SerializationUtils.deserialize(Files.readAllBytes(file));
  }

  void write(Path file) throws IOException {
    Files.write(file, SerializationUtils.serialize(this));
  }

  /** Returns the starts and resets per second. */
  double ratePerS() {
    return 1e9
        * (double) Arrays.stream(delayMs).filter(delay -> delay != STOP).count()
        / (double) lapNs;
  }

  int longestDelayMs() {
    return Arrays.stream(delayMs).max().orElseThrow();
  }
}
