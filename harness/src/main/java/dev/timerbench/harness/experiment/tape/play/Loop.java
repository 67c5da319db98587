package dev.timerbench.harness.experiment.tape.play;

/** What {@link TapeLoop} and its copies have in common. */
interface Loop {
  /** Plays a track up to an index, or to the first wait that would pass a limit. */
  void play(Cursor cursor, int to, long limit);

  /** Returns the starts, resets and stops so far. */
  long calls();

  /** Returns the timers added less the timers stopped, by the structure's own answers. */
  long netArmed();
}
