package dev.timerbench.structures.concurrent;

import java.util.Locale;

/** How threads share queues: the three generations of Go's runtime. */
public enum Sharding {
  /** One queue under one lock, as in Go 1.2. */
  GLOBAL(1),
  /** 64 queues, assigned to threads round-robin and never removed, as in Go 1.10. */
  BUCKETS(64),
  /** A queue for each thread, handed over when the thread leaves, as since Go 1.14. */
  PER_THREAD(Integer.MAX_VALUE);

  private final int maxShards;

  Sharding(int maxShards) {
    this.maxShards = maxShards;
  }

  int maxShards() {
    return maxShards;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
