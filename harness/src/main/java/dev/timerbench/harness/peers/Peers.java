package dev.timerbench.harness.peers;

import dev.timerbench.structures.StructureType;
import java.util.List;

/** The registry of third-party timers. */
public final class Peers {
  public static final List<StructureType> TYPES = List.of(
      AgronaWheel.TYPE, KafkaWheel.TYPE, NettyHeap.TYPE, JdkPriorityQueue.TYPE, JdkTreeMap.TYPE);

  private Peers() {}
}
