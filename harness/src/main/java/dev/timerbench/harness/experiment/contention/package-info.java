/** How each way of sharding scales as threads are added. */
package dev.timerbench.harness.experiment.contention;
