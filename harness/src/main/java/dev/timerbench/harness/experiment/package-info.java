/** What is measured. Each package below is one experiment. */
package dev.timerbench.harness.experiment;
