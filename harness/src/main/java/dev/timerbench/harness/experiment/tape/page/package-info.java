/** The page, summary and tables of a run on tapes. */
package dev.timerbench.harness.experiment.tape.page;
