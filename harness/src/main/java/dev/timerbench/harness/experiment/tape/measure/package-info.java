/** A structure in a race on a tape: checked, timed, then its memory measured. */
package dev.timerbench.harness.experiment.tape.measure;
