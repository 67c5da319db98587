/**
 * The tables command, which reproduces Varghese and Lauck's paper: count and time, judge each
 * claim, and show it.
 */
package dev.timerbench.harness.experiment.paper;
