package dev.timerbench.harness.experiment.paper.claim;

/** One quantity of one claim, as it is shown. What does not apply is empty. */
public record Finding(
    Claim claim,
    String quantity,
    String printed,
    String expected,
    String tolerance,
    String measured,
    ClaimVerdict verdict) {}
