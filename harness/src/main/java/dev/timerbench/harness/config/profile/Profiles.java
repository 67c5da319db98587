package dev.timerbench.harness.config.profile;

import dev.timerbench.harness.config.ExperimentConfig;
import dev.timerbench.harness.config.ExperimentType;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.generated.Workload;
import dev.timerbench.workloads.trace.NamedTrace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Finds a profile by name or path, and fills in what it leaves out from the default one. */
public final class Profiles {
  public static final String DEFAULT = "quick";
  private static final List<String> FOR_TAPES = List.of(DEFAULT, "standard", "full", "peers");

  /** Keys that an experiment with a table takes only if its built-in profile has them. */
  private static final List<String> OPTIONAL_KEYS = List.of(
      "structures",
      "workloads",
      "workload",
      "timers",
      "sweep",
      "pairs",
      "timing/budget-ns",
      "timing/refine-forks",
      "timing/operations");

  /**
   * A profile with where it came from.
   *
   * @param unusedKeys those that do not apply to its experiment
   */
  public record Loaded(
      String name,
      Profile profile,
      TomlFile source,
      ExperimentConfig experiment,
      List<String> unusedKeys) {
    public boolean uses(String key) {
      return !unusedKeys.contains(key);
    }
  }

  /** By the name of its table, which is also that of its built-in profile. */
  private final Map<String, ExperimentType> experiments = new LinkedHashMap<>();

  public Profiles(List<? extends ExperimentType> all) {
    all.stream()
        .filter(type -> type.settingsType().isPresent())
        .forEach(type -> experiments.put(type.name(), type));
  }

  /** Returns the names of the profiles that ship in the jar. */
  public List<String> names() {
    return Stream.concat(FOR_TAPES.stream(), experiments.keySet().stream()).toList();
  }

  public Loaded load(String nameOrPath) {
    String name = nameOrPath.toLowerCase(Locale.ROOT);
    if (names().contains(name)) {
      return bind(name, resource(name));
    }
    if (name.matches(".*\\.(csv|tsv|gz)")) {
      throw new InputException(
          "'" + nameOrPath + "' is not a TOML profile; give a trace with --trace");
    }
    Path file = Path.of(nameOrPath);
    if (!Files.exists(file)) {
      throw new InputException("unknown profile '" + nameOrPath + "'; choose from "
          + String.join(", ", names()) + ", or give the path of a TOML file");
    }
    return bind(
        String.valueOf(file.getFileName()).replaceFirst("(?i)\\.toml$", ""), TomlFile.read(file));
  }

  /** Returns a profile for tapes that ships in the jar. */
  public static Loaded builtIn(String name) {
    return new Profiles(List.of()).bind(name, TomlFile.resource(Profiles.class, name));
  }

  /** Returns the preset workloads, by name. */
  public static Map<String, Workload> presets() {
    return builtIn("presets").profile().workload();
  }

  /** Returns the names of the presets, and of the recordings that ship with them. */
  public static List<String> workloadNames() {
    return Stream.concat(
            presets().keySet().stream(), Stream.of(NamedTrace.values()).map(NamedTrace::toString))
        .toList();
  }

  /** Returns a profile that ships beside an experiment's class. */
  public Loaded beside(Class<? extends ExperimentType> experiment, String name) {
    return bind(name, TomlFile.resource(experiment, name));
  }

  private TomlFile resource(String name) {
    ExperimentType owner = experiments.get(name);
    return TomlFile.resource(owner == null ? Profiles.class : owner.getClass(), name);
  }

  private Loaded bind(String name, TomlFile source) {
    ObjectNode given = source.tree();
    if (given.isEmpty()) {
      throw source.error(List.of(), "the profile sets nothing");
    }
    if (given.path("workloads").isObject()) {
      throw source.error(
          List.of("workloads"), "'workloads' is a list of names; define one under [workload.NAME]");
    }
    ObjectNode defaults = resource(DEFAULT).tree();
    Optional<ExperimentType> chosen =
        experiments.values().stream().filter(type -> given.has(type.name())).findFirst();
    List<String> unusedKeys =
        chosen.map(type -> takeDefaults(type.name(), source, defaults)).orElse(List.of());
    defaults.put("description", "");
    if (!given.path("workload").isEmpty()) {
      given.path("workload").propertyNames().forEach(defaults.putArray("workloads")::add);
    }
    defaults.putObject("sweep");
    fillIn(given.path("workload"), defaults.withObjectProperty("workload"));
    defaults.putArray("pairs");
    fillIn(given.path("timing"), defaults.path("timing"));
    fillIn(given, defaults);
    for (JsonNode workload : given.path("workload")) {
      fillIn(
          workload,
          defaults.objectNode().put("description", "").put("clock", Clock.WAKEUP.toString()));
      workload.path("kinds").forEach(kind -> fillIn(kind, defaults.objectNode().put("share", 1)));
    }
    ExperimentConfig experiment =
        chosen.map(type -> takeSettings(type, source)).orElse(ExperimentConfig.TAPE);
    return new Loaded(
        name,
        source.bind(List.of(), given, Profile.class, experiments.keySet()),
        source,
        experiment,
        unusedKeys);
  }

  /**
   * Puts an experiment's defaults over the general ones, and returns the keys that it does not use.
   */
  private List<String> takeDefaults(String experiment, TomlFile source, ObjectNode defaults) {
    ObjectNode builtIn = resource(experiment).tree();
    List<String> unusedKeys = Stream.concat(OPTIONAL_KEYS.stream(), experiments.keySet().stream())
        .filter(key -> !has(builtIn, key))
        .toList();
    for (String key : unusedKeys) {
      if (has(source.tree(), key)) {
        throw source.error(
            List.of(key.split("/")),
            "'" + key.replace('/', '.') + "' does not apply with [" + experiment + "]");
      }
    }
    fillIn(source.tree().path(experiment), builtIn.path(experiment));
    fillIn(builtIn.path("timing"), defaults.path("timing"));
    defaults.setAll(builtIn);
    return unusedKeys;
  }

  /** Binds an experiment's table, and takes it out of the tree. */
  private static ExperimentConfig takeSettings(ExperimentType type, TomlFile source) {
    return ExperimentConfig.of(
        type.name(),
        source.bind(
            List.of(type.name()),
            source.tree().remove(type.name()),
            type.settingsType().orElseThrow(),
            List.of()));
  }

  private static boolean has(JsonNode tree, String key) {
    return !tree.at("/" + key).isMissingNode();
  }

  private static void fillIn(JsonNode given, JsonNode defaults) {
    if (given instanceof ObjectNode table) {
      defaults.properties().forEach(entry -> table.putIfAbsent(entry.getKey(), entry.getValue()));
    }
  }
}
