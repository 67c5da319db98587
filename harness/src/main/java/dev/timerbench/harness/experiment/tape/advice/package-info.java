/** An answer for one user's own case, as a front on an ordinary run. */
package dev.timerbench.harness.experiment.tape.advice;
