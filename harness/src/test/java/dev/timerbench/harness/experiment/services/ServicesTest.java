package dev.timerbench.harness.experiment.services;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.timerbench.harness.catalog.StructureRef;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ServicesTest {
  private final FiringAudit audit = new FiringAudit();

  static Stream<Service.Opener> services() {
    StructureRef adaptive = new StructureRef("adaptive", List.of());
    return Stream.concat(
        Arrays.stream(OwnInterface.values()).map(own -> own.opener(adaptive)),
        Arrays.stream(PeerService.values()).map(peer -> peer.opener(null)));
  }

  @ParameterizedTest
  @MethodSource("services")
  void stopsAndResetsThatRaceWithFiringAreAccountedFor(Service.Opener opener) throws Exception {
    long began = System.nanoTime();
    audit.watch(began, began + TimeUnit.HOURS.toNanos(1));
    Service<?> service = opener.open(2, audit);
    race(service);
    audit.awaitFirings(Duration.ofSeconds(20));
    service.close();
    audit.verify(service.roundsDown());
    assertThat(audit.latenessNs(100)).isPositive();
  }

  private <T> void race(Service<T> service) {
    ArrayDeque<T> timers = new ArrayDeque<>();
    try (StoppingThread<T> stopper = new StoppingThread<>(service, audit)) {
      for (int i = 0; i < 20_000; i++) {
        timers.add(service.start(dueIn(2), 0, 2));
        if (timers.size() > 2000 && i % 100 == 0) {
          stopper.stop(List.of(timers.remove()));
        } else if (timers.size() > 2000 && i % 3 == 0) {
          audit.stopped(service.stop(timers.remove()) ? 1 : 0);
        } else if (timers.size() > 2000) {
          service.reset(timers.remove(), dueIn(i % 3), 0, i % 3);
        }
      }
    }
  }

  @Test
  void aPostponementCallsTheServiceOnlyWhenTheTimerFires() {
    List<Long> delaysNs = new ArrayList<>();
    PostponingService<Runnable> service = new PostponingService<>(audit) {
      @Override
      Runnable schedule(Request request, long delayNs) {
        delaysNs.add(delayNs);
        return request;
      }

      @Override
      void cancel(Runnable handle) {
        throw new AssertionError("cancelled");
      }

      @Override
      boolean isCancelled(Runnable handle) {
        return false;
      }

      @Override
      public void close() {}
    };
    var timer = service.start(dueIn(1), 0, 1);
    assertThat(service.reset(timer, dueIn(60_000), 0, 60_000)).isSameAs(timer);
    assertThat(delaysNs).hasSize(1);
    timer.run();
    assertThat(delaysNs.getLast()).isBetween(30_000_000_000L, 60_000_000_001L);

    // A service that fires it now is a minute early, and one that fires it again has done so twice.
    timer.run();
    assertThatThrownBy(() -> audit.verify(true)).hasMessageContaining("ns early");
    timer.run();
    assertThatThrownBy(() -> audit.verify(true)).hasMessageContaining("fired twice");
  }

  @Test
  void theAuditFindsALostTimer() {
    audit.started();
    assertThatThrownBy(() -> audit.verify(false))
        .hasMessage("1 timers neither fired nor were stopped");
  }

  @Test
  void onlyAServiceThatRoundsDownMayFireUnderATickEarly() {
    while (audit.worstEarlyNs() == 0) {
      audit.started();
      audit.fired(dueIn(1), 5000);
    }
    audit.verify(true);
    assertThat(audit.earlyShare()).isPositive();
    assertThatThrownBy(() -> audit.verify(false)).hasMessageContaining("ns early");
  }

  private static long dueIn(int ms) {
    return System.nanoTime() + ms * Schedule.TICK_NS;
  }

  @Test
  void aTimerThatFiresLongAfterTheSpanStillCountsAsLate() {
    long secondAgo = System.nanoTime() - 1_000_000_000;
    audit.watch(secondAgo - 1, secondAgo);
    audit.fired(secondAgo + 1, 0);
    assertThat(audit.latenessNs(50)).isNaN();
    audit.fired(secondAgo, 0);
    assertThat(audit.latenessNs(50)).isGreaterThan(0.99e9);
  }
}
