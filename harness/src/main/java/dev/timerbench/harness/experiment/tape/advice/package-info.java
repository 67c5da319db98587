/** The advise command's answer: a run on one user's own load, and which structure suits it. */
package dev.timerbench.harness.experiment.tape.advice;
