package dev.timerbench.workloads.agent.rows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.workloads.agent.RecordedRows;
import dev.timerbench.workloads.agent.RecordedRows.Counts;
import dev.timerbench.workloads.agent.calls.Call;
import dev.timerbench.workloads.agent.calls.Facility;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingWriterTest {
  private static final long HOUR_NS = 3_600_000_000_000L;

  @TempDir
  Path folder;

  @Test
  void everyCallIsEitherWrittenOrCountedAsLost() throws IOException {
    Path trace = folder.resolve("trace.csv");
    try (RecordingFile file = new RecordingFile(trace)) {
      RecordingWriter writer = new RecordingWriter(file, new Notes(), 1_000_000);
      for (int key = 0; key < 10_000; key++) {
        writer.queue().add(call(Call.Kind.START, System.nanoTime(), key));
      }
      writer.run(Long.MAX_VALUE, () -> true);
    }

    RecordedRows rows = RecordedRows.read(trace);
    int lost = Pattern.compile("lost (\\d+) calls from 0 to")
        .matcher(rows.notes().get(0))
        .results()
        .mapToInt(match -> Integer.parseInt(match.group(1)))
        .sum();
    assertThat(lost).isPositive();
    assertThat(rows.byInstance()).containsValue(new Counts(0, 0, 10_000 - lost));
  }

  @Test
  void stopsFindTheirTimersAmongSharedKeysAndAFullTable() throws IOException {
    Path trace = folder.resolve("trace.csv");
    Random random = new Random(1);
    List<Long> pending = new ArrayList<>();
    int stopped = 0;
    try (RecordingFile file = new RecordingFile(trace)) {
      CallTranslator translator = new CallTranslator(file, 0, 200_000);
      for (long atNs = 0; atNs < 50_000_000; atNs += 1000) {
        if (pending.isEmpty() || random.nextInt(5) < 3) {
          long key = random.nextInt(5000);
          long lostBefore = translator.lostStarts();
          translator.add(call(Call.Kind.START, atNs, key));
          if (translator.lostStarts() == lostBefore) {
            pending.add(key);
          }
        } else {
          translator.add(
              call(Call.Kind.STOP, atNs, pending.remove(random.nextInt(pending.size()))));
          stopped++;
        }
      }
      assertThat(translator.lostStarts()).isPositive();
      file.end(translator.finish());
    }

    assertThat(RecordedRows.read(trace).byInstance())
        .containsValue(new Counts(0, stopped, pending.size()));
  }

  private static Call call(Call.Kind kind, long atNs, long key) {
    return new Call(kind, atNs, key, HOUR_NS, Facility.JDK_TIMER, 1, 0);
  }
}
