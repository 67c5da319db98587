/** A structure in a race on a tape: checked, timed, then weighed. */
package dev.timerbench.harness.experiment.tape.measure;
