package dev.timerbench.workloads.trace;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeOrderCheckTest {
  @TempDir
  Path folder;

  private record Row(long time, int id) {}

  private TraceFile read(Stream<Row> rows) throws IOException {
    String text = rows.map(row -> row.time() + ",start," + row.id() + "," + row.id() + "\n")
        .collect(joining("", "time,op,id,delay\n", ""));
    return TraceFile.read(Files.writeString(folder.resolve("t.csv"), text));
  }

  private TraceFile read(LongStream times) throws IOException {
    return read(times.mapToObj(time -> new Row(time, 1)));
  }

  private static List<String> inWords(Trace trace) {
    return IntStream.range(0, trace.rows())
        .mapToObj(row -> trace.time(row) + " " + trace.id(row) + " " + trace.idText(trace.id(row))
            + " " + trace.delay(row))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"200, 5, 1", "2000, 50, 1000000", "250000, 90000, 1"})
  void rowsOutOfOrderReadAsTheSortedFile(int count, int jitter, long tick) throws IOException {
    SplittableRandom random = new SplittableRandom(count);
    List<Row> rows = IntStream.range(0, count)
        .mapToObj(row -> new Row((row + random.nextInt(jitter)) / 2 * tick, random.nextInt(count)))
        .toList();
    TraceFile sorted = read(rows.stream().sorted(comparingLong(Row::time)));
    assertThat(sorted.movedRows()).isZero();
    assertThat(inWords(read(rows.stream()).trace())).isEqualTo(inWords(sorted.trace()));
  }

  @Test
  void threadsThatFlushInTurnAreNoRestart() throws IOException {
    // Four threads, each of which writes 100 rows at a time.
    TraceFile file = read(LongStream.range(0, 4000).map(row -> row / 400 * 100 + row % 100));
    assertThat(file.movedRows()).isEqualTo(10 * 3 * 99);
    assertThat(file.furthestMove()).isEqualTo(99);
  }

  @Test
  void oneRowHeldUpAtTheStartIsNoRestart() throws IOException {
    assertThat(read(LongStream.of(500, 900, 100, 900, 2000)).trace().firstTime())
        .isEqualTo(100);
  }

  @Test
  void aRowMayPassTheWindowAndNoMore() throws IOException {
    assertThat(read(lateBy(TimeOrderCheck.WINDOW)).trace().time(150_001)).isEqualTo(150_000);
    assertThatThrownBy(() -> read(lateBy(TimeOrderCheck.WINDOW + 1)))
        .hasMessageContaining(
            "line 250004: time goes backward, from 250001 to 150000, past more than 100,000 rows");
  }

  private static LongStream lateBy(int rows) {
    return LongStream.concat(LongStream.rangeClosed(0, 150_000 + rows), LongStream.of(150_000));
  }

  @ParameterizedTest
  @CsvSource({"0, 3, 3", "0, 50, 20000", "0, 20000, 50", "1700000000000, 500, 500"})
  void aSecondLogIsRefused(long origin, int firstRows, int secondRows) {
    LongStream times = LongStream.concat(
        LongStream.range(0, firstRows).map(row -> origin + 10 * row),
        LongStream.range(0, secondRows).map(row -> 10 * row));
    assertThatThrownBy(() -> read(times))
        .hasMessageContainingAll("t.csv, line " + (firstRows + 2), "as if the clock restarted");
  }
}
