package dev.timerbench.workloads.agent.rows;

/** What the agent and the reader of its traces must agree on. */
public final class RecordingFormat {
  public static final String FACILITY_COLUMN = "facility";

  /** For a start, the microseconds into its tick. */
  public static final String MICROS_COLUMN = "micros";

  /** Begins a comment that tells what the trace lacks. */
  public static final String NOTE = "# recorder: ";

  /** The most rows that a trace may have, and the most ids. A recording ends at either. */
  public static final int MOST_ROWS = 12_000_000;

  public static final int MOST_IDS = 10_000_000;

  private RecordingFormat() {}
}
