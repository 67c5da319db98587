package dev.timerbench.structures.contract;

/** A structure broke the contract, or its own declared guarantees. */
public final class Violation extends RuntimeException {
  public Violation(String message) {
    super(message);
  }

  /** Says what went wrong, given this or anything else that came out of a structure. */
  public static String describe(Throwable failure) {
    if (failure instanceof Violation) {
      return String.valueOf(failure.getMessage());
    }
    StackTraceElement[] stack = failure.getStackTrace();
    return "threw " + failure + (stack.length > 0 ? " at " + stack[0] : "");
  }
}
