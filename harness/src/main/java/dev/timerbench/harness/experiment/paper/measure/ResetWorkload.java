package dev.timerbench.harness.experiment.paper.measure;

import dev.timerbench.structures.TimerQueue;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** The workload of the 1997 Fig. 9: one timer is reset again and again, beyond all the others. */
public final class ResetWorkload {
  public static final int PER_SAMPLE = 10_000;
  public static final List<Integer> SIZES = List.of(0, 200, 400, 600, 800, 1000);
  public static final String LIST = "sorted-list";
  public static final String WHEEL = "hashed-wheel";

  private static final int FAR = 1 << 20;
  public static final long LONGEST_DELAY = 3L * FAR;

  private final TimerQueue queue;
  private final int id;
  private final long[] deadlines = new long[PER_SAMPLE];

  /** Arms the other timers in an empty queue. */
  public ResetWorkload(TimerQueue queue, int others) {
    this.queue = queue;
    this.id = others;
    Random random = QueueFactory.random();
    Arrays.setAll(deadlines, i -> 2L * FAR + random.nextInt(FAR));
    for (int other = 0; other < others; other++) {
      queue.start(other, FAR + random.nextInt(FAR));
    }
  }

  /** Does one sample of resets, each a stop and a start. */
  public void run() {
    for (long deadline : deadlines) {
      queue.stop(id);
      queue.start(id, deadline);
    }
  }
}
