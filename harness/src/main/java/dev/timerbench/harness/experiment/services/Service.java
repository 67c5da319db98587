package dev.timerbench.harness.experiment.services;

import java.io.Serializable;

/**
 * A timer service at 1 ms resolution, used as its own users would, which reports each start, each
 * stop that took effect and each firing to its {@link FiringAudit}.
 *
 * @param <T> its handle on a timer
 */
interface Service<T> {
  /** Starts a service in the fork that it is sent to. */
  interface Opener extends Serializable {
    Service<?> open(int longestDelayMs, FiringAudit audit);

    static Opener of(PeerService peer) {
      return (longestDelayMs, audit) -> switch (peer) {
        case JDK_EXECUTOR -> new JdkExecutor(false, audit);
        case JDK_EXECUTOR_REMOVING -> new JdkExecutor(true, audit);
        case JDK_TIMER -> new JdkTimer(audit);
        case NETTY_WHEEL_TIMER -> new NettyTimer(longestDelayMs, audit);
        case KAFKA_SYSTEM_TIMER -> new KafkaTimer(audit);
      };
    }
  }

  /** Starts a timer that was meant to be due at a time, which is earlier if the caller is late. */
  T start(long dueNs, int delayMs);

  void stop(T timer);

  /**
   * Reads a timer's request and handle, but nothing else of the service's, and returns any value.
   */
  long touch(T timer);

  default T reset(T timer, long dueNs, int delayMs) {
    stop(timer);
    return start(dueNs, delayMs);
  }

  /** Ends its threads. */
  void close() throws Exception;
}
