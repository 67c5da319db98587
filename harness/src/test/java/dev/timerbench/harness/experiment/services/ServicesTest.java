package dev.timerbench.harness.experiment.services;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.timerbench.harness.catalog.StructureRef;
import java.time.Duration;
import java.util.ArrayDeque;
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
    return Stream.concat(
        Stream.of(OwnService.opener(new StructureRef("lazy-wheel", List.of()))),
        Arrays.stream(PeerService.values()).map(Service.Opener::of));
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
    audit.verify();
    assertThat(audit.latenessNs(100)).isPositive();
  }

  private static <T> void race(Service<T> service) {
    ArrayDeque<T> timers = new ArrayDeque<>();
    for (int i = 0; i < 30_000; i++) {
      timers.add(service.start(System.nanoTime() + Schedule.TICK_NS, 1));
      if (timers.size() > 2000 && i % 2 == 0) {
        service.stop(timers.remove());
      } else if (timers.size() > 2000) {
        service.reset(timers.remove(), System.nanoTime() + Schedule.TICK_NS, 1);
      }
    }
  }

  @Test
  void theAuditFindsALostTimer() {
    audit.started(1);
    assertThatThrownBy(audit::verify).hasMessage("1 timers neither fired nor were stopped");
  }

  @Test
  void theAuditFindsAStoppedTimerThatFiredInPlaceOfAnother() {
    audit.started(1);
    audit.started(2);
    audit.stopped(1);
    audit.fired(1, 1);
    assertThatThrownBy(audit::verify).hasMessageContaining("fired though it was stopped");
  }

  @Test
  void aTimerThatFiresLongAfterTheSpanStillCountsAsLate() {
    long secondAgo = System.nanoTime() - 1_000_000_000;
    audit.watch(secondAgo - 1, secondAgo);
    audit.fired(1, secondAgo + 1);
    assertThat(audit.latenessNs(50)).isNaN();
    audit.fired(2, secondAgo);
    assertThat(audit.latenessNs(50)).isGreaterThan(0.99e9);
  }
}
