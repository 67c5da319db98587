/** What a user sees of a run: the page, the CSV tables and the summary in the terminal. */
package dev.timerbench.harness.experiment.tape.page;
