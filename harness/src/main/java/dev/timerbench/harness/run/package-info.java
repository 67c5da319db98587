/** Carries out a plan: the grid first, then the crossovers, saving after every fork. */
package dev.timerbench.harness.run;
