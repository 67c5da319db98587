package dev.timerbench.harness.experiment.contention;

import dev.timerbench.structures.Spec;
import dev.timerbench.structures.concurrent.Alarm;
import dev.timerbench.structures.concurrent.ShardedTimers;
import dev.timerbench.structures.concurrent.TimerShard;
import dev.timerbench.structures.contract.Violation;
import java.util.SplittableRandom;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;

/**
 * Threads that each keep a steady number of timers. A step stops a random timer, the thread's own
 * or another's, and starts it again in its owner's shard; so does an expiry. The clock is virtual
 * and moves with the work done, so that a fast structure meets the same mix as a slow one.
 */
final class ContentionWorkers {
  private static final int STEPS_PER_TICK = 256;

  // In mean gaps between two stops of one timer. About a tenth of the timers then expire.
  private static final double SHORTEST_DELAY = 1.5;
  private static final double LONGEST_DELAY = 3.5;

  private final ContentionCase setup;
  private final int timersPerThread;
  private final double ticksBetweenStops;
  private final ShardedTimers timers;
  private final RestartingAlarm[][] owned;
  private final Phaser ready;
  private final AtomicLong clock = new AtomicLong();
  private final LongAdder stops = new LongAdder();
  private final LongAdder expiries = new LongAdder();
  private volatile boolean stopping;
  private volatile boolean endedTwice;

  /** Whoever ends it starts it again, so finding it pending shows that it ended twice. */
  private final class RestartingAlarm extends Alarm {
    private final TimerShard home;
    private final int delay;

    RestartingAlarm(TimerShard home, int delay) {
      this.home = home;
      this.delay = delay;
    }

    void restart(long now) {
      if (home.start(this, now, now + delay)) {
        endedTwice = true;
      }
    }

    @Override
    protected void fire() {
      restart(clock.get());
    }
  }

  ContentionWorkers(ContentionCase setup, Spec structure, int timersPerThread) {
    this.setup = setup;
    this.timersPerThread = timersPerThread;
    ticksBetweenStops = (double) setup.threads() * timersPerThread / STEPS_PER_TICK;
    timers = new ShardedTimers(
        setup.sharding(),
        structure,
        timersPerThread,
        (long) (LONGEST_DELAY * ticksBetweenStops) + 1);
    owned = new RestartingAlarm[setup.threads()][];
    ready = new Phaser(setup.threads() + 1);
  }

  /** Works until stopped. Each thread allocates its own data, to share no cache line. */
  void work(int self, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    TimerShard shard;
    try {
      shard = timers.join();
      owned[self] = Stream.generate(() -> startOne(shard, random))
          .limit(timersPerThread)
          .toArray(RestartingAlarm[]::new);
    } finally {
      awaitReady();
    }
    while (!stopping) {
      tick(self, shard, random);
    }
  }

  void awaitReady() {
    ready.arriveAndAwaitAdvance();
  }

  void stop() {
    stopping = true;
  }

  /** Each stop or expiry comes with a start. */
  long events() {
    return 2 * (stops.sum() + expiries.sum());
  }

  double expiredShare() {
    return 2.0 * (double) expiries.sum() / (double) events();
  }

  /** Checks, once the threads have ended, that every start ended once or is still pending. */
  void audit() {
    int lost = setup.threads() * timersPerThread - timers.shutdown().size();
    if (endedTwice || lost != 0) {
      throw new Violation(
          endedTwice ? "a timer ended twice" : lost + " timers neither fired nor were stopped");
    }
  }

  private RestartingAlarm startOne(TimerShard shard, SplittableRandom random) {
    double delay = ticksBetweenStops * random.nextDouble(SHORTEST_DELAY, LONGEST_DELAY);
    RestartingAlarm timer = new RestartingAlarm(shard, (int) delay);
    timer.restart(0);
    return timer;
  }

  private void tick(int self, TimerShard shard, SplittableRandom random) {
    long now = clock.incrementAndGet();
    double share = setup.crossShardShare();
    int stopped = 0;
    for (int step = 0; step < STEPS_PER_TICK; step++) {
      int owner = share > 0 && random.nextDouble() < share
          ? (self + random.nextInt(1, owned.length)) % owned.length
          : self;
      // A multiply and shift: a bounded draw would divide, which costs as much as a stop.
      RestartingAlarm timer =
          owned[owner][(int) (((random.nextLong() >>> 32) * timersPerThread) >>> 32)];
      if (timer.stop()) {
        timer.restart(now);
        stopped++;
      }
    }
    stops.add(stopped);
    expiries.add(shard.runDue(now));
  }
}
