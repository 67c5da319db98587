/** Workloads described as data, and the one seeded generator that turns them into tapes. */
package dev.timerbench.workloads.generated;
