package dev.timerbench.workloads;

/**
 * Operations that are played in a loop. Each round ends with the same timers pending as it began
 * with, and with the same time left on each.
 *
 * @param ticks how long a round lasts, which is the sum of its waits
 */
public record Track(Ops ops, long ticks) {}
