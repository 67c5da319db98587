package dev.timerbench.harness.experiment.services;

import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.GlobalEventExecutor;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The scheduler of one of Netty's NIO event loops. The caller runs on the loop, as a channel's
 * handlers do, so its starts and stops go straight to the loop's heap.
 */
final class EventLoopAdapter extends ExecutorAdapter {
  private final EventLoop loop;

  static EventLoopAdapter open(FiringAudit audit) {
    EventLoopGroup group = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    return new EventLoopAdapter(group.next(), audit);
  }

  private EventLoopAdapter(EventLoop loop, FiringAudit audit) {
    super(loop, audit);
    this.loop = loop;
  }

  @Override
  public void repeat(LongSupplier step) {
    CompletableFuture<@Nullable Void> done = new CompletableFuture<>();
    loop.execute(() -> repeat(step, done));
    done.join();
  }

  private void repeat(LongSupplier step, CompletableFuture<@Nullable Void> done) {
    try {
      long napNs = step.getAsLong();
      if (napNs < 0) {
        done.complete(null);
      } else {
        var _ = loop.schedule(() -> repeat(step, done), napNs, TimeUnit.NANOSECONDS);
      }
    } catch (RuntimeException failure) {
      done.completeExceptionally(failure);
    }
  }

  /** Netty announces the end on a shared thread, which then lives for another second. */
  @Override
  public void close() throws InterruptedException {
    loop.parent().shutdownGracefully(0, 0, TimeUnit.SECONDS).sync();
    GlobalEventExecutor.INSTANCE.awaitInactivity(1, TimeUnit.MINUTES);
  }
}
