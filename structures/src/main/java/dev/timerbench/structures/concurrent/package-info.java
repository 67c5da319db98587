/**
 * Timers for several threads: shards over any structure, a service that drives them by the real
 * clock, and {@link dev.timerbench.structures.concurrent.TimerExecutors executors} on that service.
 */
package dev.timerbench.structures.concurrent;
