package dev.timerbench.workloads.trace;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.BitSet;
import java.util.zip.GZIPOutputStream;

/** Writes the native format, to a file that does not exist yet. */
final class TraceWriter {
  private TraceWriter() {}

  static void write(Trace trace, Path file) {
    try {
      OutputStream created = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW);
      try (created) {
        writeRows(trace, TextFile.isGzipped(file) ? new GZIPOutputStream(created) : created);
      } catch (IOException | UncheckedIOException e) {
        // Half a trace would read as a whole one.
        Files.delete(file);
        throw e;
      }
    } catch (IOException e) {
      throw InputException.cannot("write", file, e);
    } catch (UncheckedIOException e) {
      throw InputException.cannot("write", file, requireNonNull(e.getCause()));
    }
  }

  private static void writeRows(Trace trace, OutputStream out) throws IOException {
    BitSet resets = new BitSet();
    TimerOutcome.forEachArming(trace, (row, outcome, endRow) -> {
      if (outcome == TimerOutcome.RESET) {
        resets.set(endRow);
      }
    });
    try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out)) {
      csv.writeRecord(TraceHeader.COLUMNS);
      for (int row = 0; row < trace.rows(); row++) {
        TraceOp arming = resets.get(row) ? TraceOp.RESET : TraceOp.START;
        csv.writeRecord(
            Long.toString(trace.time(row)),
            (trace.arms(row) ? arming : TraceOp.STOP).toString(),
            Integer.toString(trace.id(row)),
            trace.arms(row) ? Long.toString(trace.delay(row)) : "");
      }
      if (trace.hasEnd()) {
        csv.writeRecord(Long.toString(trace.end()), TraceOp.END.toString(), "", "");
      }
    }
  }
}
