package dev.timerbench.structures.core;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Option;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.TimerQueue;
import java.util.List;
import java.util.function.Function;

/** A structure type given as data. */
public record Design(
    String name,
    Family family,
    String summary,
    List<Option<?>> options,
    Function<Settings, Guarantees> promises,
    Function<Settings, TimerQueue> factory)
    implements StructureType {

  /** Returns a type with no options, whose timers fire on their deadlines. */
  public static Design exact(
      String name,
      Family family,
      String summary,
      Guarantees.Order order,
      Function<Settings, TimerQueue> factory) {
    return new Design(
        name, family, summary, List.of(), settings -> Guarantees.exact(order), factory);
  }

  @Override
  public Guarantees guarantees(Settings settings) {
    return promises.apply(settings);
  }

  @Override
  public TimerQueue create(Settings settings) {
    return factory.apply(settings);
  }
}
