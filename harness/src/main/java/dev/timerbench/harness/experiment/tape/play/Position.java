package dev.timerbench.harness.experiment.tape.play;

import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Track;
import java.util.List;

/** A place on some tracks, from which one player can go on where another has stopped. */
public final class Position {
  final Cursor[] cursors;
  final Clock clock;

  /** The start of the tracks, with the structure's clock at {@code now}. */
  public Position(List<Track> tracks, Clock clock, long now) {
    this.cursors =
        tracks.stream().map(track -> new Cursor(track.ops(), now)).toArray(Cursor[]::new);
    this.clock = clock;
  }
}
