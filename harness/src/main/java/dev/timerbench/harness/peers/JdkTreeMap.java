package dev.timerbench.harness.peers;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.AbstractTimerQueue;
import dev.timerbench.structures.core.Design;
import java.util.TreeMap;

/**
 * The JDK's red-black tree. The adapter adds one reused key per id, and remembers a bound on the
 * first deadline, which spares an idle tick the walk down the tree.
 */
final class JdkTreeMap extends AbstractTimerQueue {
  static final StructureType TYPE = Design.exact(
      "jdk-tree-map",
      Family.TREE,
      "The JDK's TreeMap, keyed by deadline and id",
      Order.DEADLINE,
      JdkTreeMap::new);

  /** A deadline of 0 marks a key that is not in the map. */
  private static final class Key {
    final int id;
    long deadline;

    Key(int id) {
      this.id = id;
    }
  }

  private final TreeMap<Key, Key> map = new TreeMap<>((a, b) -> a.deadline != b.deadline
      ? Long.compare(a.deadline, b.deadline)
      : Integer.compare(a.id, b.id));
  private Key[] keys = {};
  private long idleUntil = NEVER;

  private JdkTreeMap(Settings settings) {
    super(settings);
    grow(settings.timers());
  }

  @Override
  protected boolean arm(int id, long deadline) {
    boolean wasPending = disarm(id);
    Key key = keys[id];
    key.deadline = deadline;
    map.put(key, key);
    idleUntil = Math.min(idleUntil, deadline);
    return wasPending;
  }

  @Override
  protected boolean disarm(int id) {
    Key key = keys[id];
    if (key.deadline == 0) {
      return false;
    }
    map.remove(key);
    key.deadline = 0;
    return true;
  }

  @Override
  protected int pollDue(long now) {
    if (idleUntil <= now) {
      idleUntil = map.isEmpty() ? NEVER : map.firstKey().deadline;
    }
    if (idleUntil > now) {
      return NONE;
    }
    Key key = map.pollFirstEntry().getKey();
    key.deadline = 0;
    return key.id;
  }

  @Override
  protected long earliest() {
    return idleUntil;
  }

  @Override
  protected void grow(int capacity) {
    keys = PerId.extend(keys, capacity, Key::new);
  }
}
