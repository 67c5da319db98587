/** Varghese and Lauck's tables, reproduced: count and time, judge each claim, and show it. */
package dev.timerbench.harness.experiment.paper;
