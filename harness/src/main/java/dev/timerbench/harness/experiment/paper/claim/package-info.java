/** The papers' claims, each set against a measurement that decides its verdict. */
package dev.timerbench.harness.experiment.paper.claim;
