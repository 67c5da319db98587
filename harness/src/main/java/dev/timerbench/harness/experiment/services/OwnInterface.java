package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.catalog.StructureRef;
import dev.timerbench.structures.concurrent.Sharding;
import dev.timerbench.structures.concurrent.TimerExecutors;
import dev.timerbench.structures.concurrent.TimerService;
import dev.timerbench.structures.netty.NettyTimer;
import java.util.Locale;
import java.util.concurrent.ScheduledExecutorService;

/** The interfaces to this project's service. Each prints as its name in profiles. */
public enum OwnInterface {
  EXECUTOR("timerbench-executor/"),
  OR_TIMEOUT("timerbench-or-timeout/"),
  NETTY_TIMER("timerbench-netty-timer/"),
  SERVICE("timerbench/");

  private final String prefix;

  OwnInterface(String prefix) {
    this.prefix = prefix;
  }

  /** Returns its name in results, on a structure. */
  public String on(String structure) {
    return prefix + structure;
  }

  Service.Opener opener(StructureRef structure) {
    return (_, audit) -> switch (this) {
      case EXECUTOR -> new ExecutorAdapter(executor(structure), audit);
      case OR_TIMEOUT -> new FutureTimeoutAdapter(executor(structure), audit);
      case NETTY_TIMER -> new NettyTimerAdapter(new NettyTimer(service(structure)), audit);
      case SERVICE -> new TimerServiceAdapter(service(structure), audit);
    };
  }

  private static ScheduledExecutorService executor(StructureRef structure) {
    return TimerExecutors.builder().structure(structure.load()).build();
  }

  private static TimerService service(StructureRef structure) {
    return TimerService.open(structure.load(), Sharding.BUCKETS);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
