package dev.timerbench.harness.experiment.tape.measure;

import dev.timerbench.harness.engine.fork.ThreadTimes;
import dev.timerbench.harness.experiment.tape.play.FiringCallback;
import dev.timerbench.harness.experiment.tape.play.Player;
import dev.timerbench.harness.experiment.tape.play.Position;
import dev.timerbench.harness.experiment.tape.play.PreludePlayer;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.contract.CheckedQueue;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.Track;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * Plays the tracks that outlast a lap, each alone and once round. A lap may see none of their
 * timers fire or cascade, and would miss a wrong firing, the worst lateness and the longest pause.
 */
record LongTracks(Spec structure, Tape tape, Runnable progress) {
  // A structure that visits every tick cannot finish a track that is months long.
  private static final Duration GRACE = Duration.ofMillis(500);
  private static final int NS_PER_OPERATION = 500;
  private static final int STEPS = 1 << 14;

  /** Checks them, and raises the worst costs that a lap showed to the worst that they show. */
  void checkAndKeepWorst(Map<Cost, Double> costs) {
    for (Track track : tape.tracks()) {
      if (track.ticks() > tape.lap().ticks()) {
        CheckedQueue checked =
            new CheckedQueue(structure, tape.ids(), tape.longestDelay(), FiringCallback::watchedBy);
        PreludePlayer.play(tape, checked);
        play(track, checked);
        checked.audit();
        Cost.of(checked.lateness()).forEach((cost, value) -> {
          if (cost != Cost.LATE_MEAN_TICKS) {
            costs.merge(cost, value, Math::max);
          }
        });
        costs.computeIfPresent(
            Cost.ADVANCE_MAX_NS,
            (cost, inLap) ->
                Math.max(inLap, (double) ThreadTimes.undisturbed(() -> longestPause(track))));
      }
    }
  }

  private long longestPause(Track track) {
    TimerQueue queue = structure.create(tape.ids(), tape.longestDelay());
    PreludePlayer.play(tape, queue);
    CallTimes times = new CallTimes();
    play(track, new Stopwatch(queue, Clock.WAKEUP, times));
    return times.longestPause();
  }

  private void play(Track track, TimerQueue queue) {
    Player player = Player.untimed(
        queue, new Position(List.of(track), Clock.WAKEUP, queue.now()), new FiringCallback(null));
    long giveUpAt = System.nanoTime()
        + GRACE.toNanos()
        + (long) NS_PER_OPERATION * track.ops().length();
    for (long end = queue.now() + track.ticks();
        queue.now() < end && System.nanoTime() - giveUpAt < 0; ) {
      player.playFor(Math.min(track.ticks() / STEPS + 1, end - queue.now()));
      progress.run();
    }
  }
}
