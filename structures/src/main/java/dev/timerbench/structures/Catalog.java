package dev.timerbench.structures;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Structure types by name, and the parser of specs that name them. */
public final class Catalog {
  /** A name may follow that of a build, as in {@code old/my-heap}. */
  private static final Pattern NAME = Pattern.compile("([a-z0-9._-]+/)?[a-z0-9][a-z0-9._-]*");

  private final Map<String, StructureType> types = new LinkedHashMap<>();

  /**
   * Makes a catalog of these types alone.
   *
   * @throws IllegalArgumentException if a name is not valid, or is taken twice
   */
  public Catalog(List<StructureType> types) {
    for (StructureType type : types) {
      if (!NAME.matcher(type.name()).matches()) {
        throw new IllegalArgumentException("the structure name '" + type.name()
            + "' must be lower-case letters, digits, dots, dashes and underscores");
      }
      if (this.types.put(type.name(), type) != null) {
        throw new IllegalArgumentException("two structures are named '" + type.name() + "'");
      }
    }
  }

  /** Returns a catalog of these types followed by more. */
  public Catalog with(List<StructureType> more) {
    return new Catalog(Stream.concat(types.values().stream(), more.stream()).toList());
  }

  public List<StructureType> types() {
    return List.copyOf(types.values());
  }

  /**
   * Parses {@code name} or {@code name:option=value,option=value}, in any letter case.
   *
   * @throws IllegalArgumentException with the cause and the valid choices
   */
  public Spec parse(String spec) {
    String[] parts = spec.toLowerCase(Locale.ROOT).split(":", 2);
    StructureType type = types.get(parts[0].strip());
    if (type == null) {
      throw new IllegalArgumentException("unknown structure '" + parts[0].strip()
          + "'; choose from " + String.join(", ", types.keySet()));
    }
    Spec parsed = new Spec(type, Map.of());
    if (parts.length == 2) {
      for (String assignment : parts[1].split(",", -1)) {
        String[] sides = assignment.split("=", 2);
        if (parsed.sets(sides[0].strip())) {
          throw new IllegalArgumentException(
              type.name() + ": option '" + sides[0].strip() + "' is given twice");
        }
        parsed = parsed.with(sides[0].strip(), sides.length == 2 ? sides[1].strip() : "");
      }
    }
    return parsed;
  }
}
