/** The advise command's answers: which structure suits a load, and whether to change service. */
package dev.timerbench.harness.advice;
