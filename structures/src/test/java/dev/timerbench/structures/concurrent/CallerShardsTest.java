package dev.timerbench.structures.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CallerShardsTest {
  private final ShardedTimers timers = ShardedTimersTest.timers(Sharding.PER_THREAD, "binary-heap");
  private final CallerShards shards = new CallerShards(timers, Sharding.PER_THREAD);

  @Test
  void aThreadThatLostItsThreadLocalsGetsTheSameShardAgain() {
    assertThat(shards.ownedBy(Thread.currentThread())).isSameAs(shards.current());
  }

  @Test
  void aNewcomerInheritsTheFullestShardOfTheDeadAndTheOthersRetire() {
    List<TimerShard> left = new ArrayList<>();
    Together.run(() -> {
      left.add(filled(1));
      Together.run(() -> left.add(filled(3)));
    });

    assertThat(shards.current()).isSameAs(left.get(1));
    assertThatThrownBy(() -> left.get(0).start(new CountedAlarm(), 0, 1))
        .isInstanceOf(IllegalStateException.class);
    assertThat(shards.current().runDue(5)).isEqualTo(4);
  }

  private TimerShard filled(int alarms) {
    for (int i = 0; i < alarms; i++) {
      shards.current().start(new CountedAlarm(), 0, 5);
    }
    return shards.current();
  }
}
