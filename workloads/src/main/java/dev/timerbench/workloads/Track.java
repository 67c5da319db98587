package dev.timerbench.workloads;

/**
 * Operations that are played round and round. One round leaves the same timers pending, with the
 * same time to go, as it found.
 *
 * @param ticks how long a round lasts, which is the sum of its waits
 */
public record Track(Ops ops, long ticks) {}
