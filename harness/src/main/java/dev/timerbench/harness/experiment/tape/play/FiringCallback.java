package dev.timerbench.harness.experiment.tape.play;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.CompilerControl;

/**
 * The callback of a measured structure, which sums up what fires. A check watches through this same
 * class, so that the structure's call site never sees a second one.
 */
public final class FiringCallback implements IntConsumer {
  final @Nullable Owners owners;
  private long count;
  private long idSum;
  private @Nullable IntConsumer watcher;

  public FiringCallback(@Nullable Owners owners) {
    this.owners = owners;
  }

  /** Returns a callback that passes each firing on. */
  public static FiringCallback watchedBy(IntConsumer watcher) {
    FiringCallback callback = new FiringCallback(null);
    callback.watchWith(watcher);
    return callback;
  }

  @Override
  public void accept(int id) {
    count++;
    idSum += owners == null ? id : owners.touch(id);
    if (watcher != null) {
      tell(watcher, id);
    }
  }

  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  private static void tell(IntConsumer watcher, int id) {
    watcher.accept(id);
  }

  public void watchWith(@Nullable IntConsumer watcher) {
    this.watcher = watcher;
  }

  public long count() {
    return count;
  }

  public long idSum() {
    return idSum;
  }
}
