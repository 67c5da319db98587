/** Ratios, intervals, verdicts and crossovers, worked out from saved results alone. */
package dev.timerbench.harness.stats;
