package dev.timerbench.workloads.agent.calls;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Carries calls from any number of threads to one. A thread pushes on one of several lock-free
 * stacks, and never waits: past the limit, its call is counted and dropped.
 */
public final class CallQueue {
  /** The size of a call, with its place in the consumer's list. */
  private static final int CALL_BYTES = 72;

  private static final int STACKS = 64;

  /** Keeps the stacks off each other's cache lines, and each other's cards in the collector. */
  private static final int SPACING = 128;

  /** Room is taken for this many calls at a time, so that threads seldom share a counter. */
  private static final int BLOCK = 64;

  private final AtomicReferenceArray<@Nullable Call> tops =
      new AtomicReferenceArray<>(STACKS * SPACING);
  private final AtomicInteger blocks = new AtomicInteger();
  private final LongAdder lost = new LongAdder();
  private final long mostBlocks;

  public CallQueue(long mostBytes) {
    mostBlocks = mostBytes / CALL_BYTES / BLOCK;
  }

  public void add(Call call) {
    int stack = (int) (Thread.currentThread().getId() & (STACKS - 1)) * SPACING;
    Call top;
    do {
      top = tops.get(stack);
      call.previous = top;
      call.depth = top == null ? 1 : top.depth + 1;
      if (call.depth % BLOCK == 0
          && (blocks.get() >= mostBlocks || blocks.incrementAndGet() > mostBlocks)) {
        countLost();
        return;
      }
    } while (!tops.compareAndSet(stack, top, call));
  }

  void countLost() {
    lost.increment();
  }

  /** Returns how many calls have been dropped so far. */
  public long lost() {
    return lost.sum();
  }

  /** Moves every call to the end of a list, each thread's in order. */
  public void drainTo(List<Call> calls) {
    blocks.set(0);
    for (int stack = 0; stack < tops.length(); stack += SPACING) {
      int first = calls.size();
      for (Call call = tops.getAndSet(stack, null); call != null; ) {
        calls.add(call);
        Call previous = call.previous;
        call.previous = null;
        call = previous;
      }
      Collections.reverse(calls.subList(first, calls.size()));
    }
  }
}
