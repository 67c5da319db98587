/** What a run will measure: structures, workloads and axes, and the cells where they meet. */
package dev.timerbench.harness.config;
