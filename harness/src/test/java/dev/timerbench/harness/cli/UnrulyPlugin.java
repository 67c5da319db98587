package dev.timerbench.harness.cli;

import dev.timerbench.structures.Option;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A correct heap that does something else to its JVM, as its {@code habit} option picks. */
public final class UnrulyPlugin implements StructureType {
  public enum Habit {
    NONE,
    EXITS,
    HANGS,
    FILLS_THE_HEAP,
    STARTS_A_THREAD
  }

  private static final Option<Habit> HABIT =
      Option.choice("habit", List.of(Habit.values()), "what else it does");
  private static final List<long[]> HOARD = new ArrayList<>();

  @Override
  public String name() {
    return "unruly";
  }

  @Override
  public String summary() {
    return "Unruly on purpose";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(HABIT);
  }

  @Override
  public TimerQueue create(Settings settings) {
    switch (settings.get(HABIT).orElse(Habit.NONE)) {
      case NONE -> {}
      case EXITS -> System.exit(0);
      case HANGS -> waitForEver();
      case FILLS_THE_HEAP -> Stream.generate(() -> new long[1 << 16]).forEach(HOARD::add);
      case STARTS_A_THREAD -> {
        Thread thread = new Thread(UnrulyPlugin::waitForEver);
        thread.setDaemon(false);
        thread.start();
      }
    }
    return Structures.create("binary-heap", settings.timers(), 0);
  }

  private static void waitForEver() {
    while (true) {
      LockSupport.park();
    }
  }
}
