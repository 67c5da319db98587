/**
 * Workloads and traces, which both become a {@link dev.timerbench.workloads.Tape} of operations.
 */
package dev.timerbench.workloads;
