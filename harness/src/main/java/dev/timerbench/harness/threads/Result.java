package dev.timerbench.harness.threads;

import dev.timerbench.harness.record.Status;
import org.jspecify.annotations.Nullable;

/**
 * How one fork ended.
 *
 * @param reason why it is not ok, or empty
 * @param reading present if it is ok
 */
public record Result<C, R>(
    C cell, Status status, String reason, @Nullable R reading) {}
