/** Recorded timer calls in the native format: reading, writing, scaling and replaying them. */
package dev.timerbench.workloads.trace;
