package dev.timerbench.structures.contract;

import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.core.Ticks;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;

/**
 * Wraps a structure and compares it with the reference model: any answer or firing outside its
 * declared guarantees throws a {@link Violation}. Each call costs O(1), so a timer that fails to
 * fire is noticed when it is next touched, or by {@link #audit}.
 */
public final class CheckedQueue implements TimerQueue {
  private final TimerQueue queue;
  private final Guarantees guarantees;
  private final ReferenceModel model;
  private final IntConsumer onFiring;
  private final Lateness lateness = new Lateness();
  private IntConsumer callback = id -> {};
  private long now;
  private long calls;
  private long events;
  private long firings;
  private volatile boolean cancelled;

  /**
   * The time of the last advance that no callback cut short: all that was due by then has fired.
   */
  private long lastFullAdvance;

  /** What nextWakeup answered, if no start or advance has come since; else 0. */
  private long promisedWakeup;

  // The pass under way.
  private boolean inPass;
  private long passFrom;
  private long passFirstSerial;
  private long lastDeadline;
  private long lastSerial;

  public CheckedQueue(Spec spec, int timers, long longestDelay) {
    this(spec, timers, longestDelay, UnaryOperator.identity());
  }

  /**
   * Passes the structure a callback made by {@code wrap}, for a caller that must know its class.
   */
  public CheckedQueue(Spec spec, int timers, long longestDelay, UnaryOperator<IntConsumer> wrap) {
    queue = spec.create(timers, longestDelay);
    guarantees = spec.guarantees(timers, longestDelay);
    model = new ReferenceModel(guarantees, timers);
    onFiring = wrap.apply(this::fired);
  }

  /** Returns the structure itself. */
  public TimerQueue unchecked() {
    return queue;
  }

  public Guarantees guarantees() {
    return guarantees;
  }

  public Lateness lateness() {
    return lateness;
  }

  /** Returns how many calls have been made; another thread may read it to see progress. */
  public long calls() {
    return calls;
  }

  /** Returns the starts, stops and firings so far. */
  public long events() {
    return events;
  }

  /** Makes the calls from now on throw {@link Cancelled}; any thread may ask for it. */
  public void cancel() {
    cancelled = true;
  }

  @Override
  public boolean start(int id, long requested) {
    long deadline = Ticks.deadline(requested, now);
    if (isBad(id) || (deadline != NEVER && deadline - now > guarantees.range())) {
      throw refusal("start(" + id + ", " + requested + ")", () -> queue.start(id, requested));
    }
    boolean wasPending = queue.start(id, requested);
    checkAnswer("start", id, wasPending);
    model.arm(id, deadline, now);
    promisedWakeup = 0;
    checkCounters();
    return wasPending;
  }

  @Override
  public boolean stop(int id) {
    if (isBad(id)) {
      throw refusal("stop(" + id + ")", () -> queue.stop(id));
    }
    boolean wasPending = queue.stop(id);
    checkAnswer("stop", id, wasPending);
    if (wasPending) {
      model.remove(id);
    }
    checkCounters();
    return wasPending;
  }

  @Override
  public int advance(long to, IntConsumer expired) {
    if (to < now) {
      throw refusal("advance(" + to + ")", () -> queue.advance(to, onFiring));
    }
    calls++;
    callback = expired;
    passFrom = now;
    passFirstSerial = model.nextSerial();
    lastDeadline = 0;
    now = to;
    long before = firings;
    int answer;
    inPass = true;
    try {
      answer = queue.advance(to, onFiring);
    } finally {
      inPass = false;
      promisedWakeup = 0;
    }
    if (answer != firings - before) {
      throw violation("advance fired " + (firings - before) + " timers but returned " + answer);
    }
    lastFullAdvance = to;
    checkCounters();
    return answer;
  }

  @Override
  public long nextWakeup() {
    long wakeup = queue.nextWakeup();
    boolean nothingCanFire = model.size() == 0 || now == NEVER;
    if (nothingCanFire ? wakeup != NEVER : wakeup <= now) {
      throw violation("nextWakeup returned " + wakeup + " with " + model.size() + " pending");
    }
    promisedWakeup = inPass ? 0 : wakeup;
    return wakeup;
  }

  @Override
  public long now() {
    return now;
  }

  @Override
  public int size() {
    return model.size();
  }

  /** Looks at every timer, and returns the earliest deadline, or NEVER. */
  public long audit() {
    checkCounters();
    long earliest = NEVER;
    for (int id = 0; id < model.ids(); id++) {
      if (model.isPending(id)) {
        checkNotOverdue(id);
        checkNotSleptThrough(id, now);
        earliest = Math.min(earliest, model.deadline(id));
      }
    }
    return earliest;
  }

  private void fired(int id) {
    firings++;
    if (!model.isPending(id)) {
      throw violation("timer " + id + " fired but is not pending");
    }
    long deadline = model.deadline(id);
    if (deadline == NEVER || now < deadline - guarantees.earlyTicks()) {
      throw violation("timer " + id + " fired early: its deadline is " + deadline);
    }
    if (model.serial(id) >= passFirstSerial) {
      throw violation("timer " + id + " fired in the pass whose callback armed it");
    }
    if (now < promisedWakeup && lastFullAdvance == passFrom && now > passFrom) {
      throw violation("timer " + id + " fired although nextWakeup was " + promisedWakeup);
    }
    checkNotOverdue(id);
    checkNotSleptThrough(id, passFrom);
    checkOrder(id, deadline);
    lateness.add(now - deadline, model.delay(id));
    model.remove(id);
    events++;
    checkClock();
    callback.accept(id);
  }

  private void checkOrder(int id, long deadline) {
    boolean tieBroken = deadline == lastDeadline && model.serial(id) < lastSerial;
    if (guarantees.order() != Order.NONE
        && (deadline < lastDeadline
            || (tieBroken && guarantees.order() == Order.DEADLINE_THEN_ARMING))) {
      throw violation("timer " + id + ", due at " + deadline + ", fired out of the declared order");
    }
    lastDeadline = deadline;
    lastSerial = model.serial(id);
  }

  private void checkAnswer(String call, int id, boolean wasPending) {
    calls++;
    events++;
    if (model.isPending(id)) {
      checkNotOverdue(id);
    }
    if (wasPending != model.isPending(id)) {
      throw violation(call + " of timer " + id + " returned " + wasPending);
    }
  }

  private void checkNotOverdue(int id) {
    if (model.latest(id) <= lastFullAdvance && model.latest(id) != NEVER) {
      throw violation("timer " + id + " should have fired by " + model.latest(id));
    }
  }

  private void checkNotSleptThrough(int id, long askedAt) {
    if (promisedWakeup > Math.max(model.latest(id), Ticks.plus(askedAt, 1))) {
      throw violation("nextWakeup was " + promisedWakeup + ", but timer " + id + " has to fire by "
          + model.latest(id));
    }
  }

  private void checkCounters() {
    if (cancelled) {
      throw new Cancelled();
    }
    checkClock();
    if (queue.size() != model.size()) {
      throw violation("size is " + queue.size() + " but should be " + model.size());
    }
  }

  private void checkClock() {
    if (queue.now() != now) {
      throw violation("now() returned " + queue.now());
    }
  }

  /** Makes a call that has to be refused, and returns the structure's own refusal. */
  private RuntimeException refusal(String call, Runnable attempt) {
    try {
      attempt.run();
    } catch (RuntimeException refused) {
      checkCounters();
      return new Refusal(refused);
    }
    return violation(call + " should have thrown");
  }

  private static boolean isBad(int id) {
    return id < 0 || id >= ID_LIMIT;
  }

  private Violation violation(String what) {
    return new Violation("at tick " + now + ", " + what);
  }

  /** The play was cancelled. */
  public static final class Cancelled extends RuntimeException {}

  /** A refusal that the contract asks for, as opposed to an unexpected exception. */
  static final class Refusal extends IllegalArgumentException {
    Refusal(RuntimeException cause) {
      super(cause.getMessage(), cause);
    }
  }
}
