package dev.timerbench.structures.contract;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongSupplier;

/** How long a structure may go without an answer before it counts as hanging. */
public record HangTimeout(Duration time) {
  public static final HangTimeout DEFAULT = new HangTimeout(Duration.ofSeconds(10));

  private static final int ROUNDS = 10;

  public String message() {
    return "it gave no answer within " + time.toSeconds() + " s";
  }

  /**
   * Runs work for as long as a reading of its progress keeps changing, and gives nothing if that
   * stops. A hanging thread cannot be killed, so it is a daemon.
   *
   * @throws Violation if the work throws anything but an {@link OutOfMemoryError}
   */
  public <T> Optional<T> await(Callable<T> work, LongSupplier progress) {
    FutureTask<T> task = new FutureTask<>(work);
    Thread thread = new Thread(task, "structure");
    thread.setDaemon(true);
    thread.start();
    long seen = progress.getAsLong();
    for (int idleRounds = 0; idleRounds < ROUNDS; ) {
      try {
        return Optional.of(task.get(time.toNanos() / ROUNDS, TimeUnit.NANOSECONDS));
      } catch (TimeoutException e) {
        long reading = progress.getAsLong();
        idleRounds = reading == seen ? idleRounds + 1 : 0;
        seen = reading;
      } catch (ExecutionException e) {
        if (e.getCause() instanceof OutOfMemoryError full) {
          throw full;
        }
        throw new Violation(Violation.describe(requireNonNull(e.getCause())));
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        break;
      }
    }
    return Optional.empty();
  }
}
