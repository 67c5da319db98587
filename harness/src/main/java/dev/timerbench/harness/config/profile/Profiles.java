package dev.timerbench.harness.config.profile;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.generated.Workload;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds a profile by name or path, and fills in what it leaves out from the default one. */
public final class Profiles {
  public static final String DEFAULT = "quick";
  public static final List<String> BUILT_IN =
      List.of(DEFAULT, "standard", "full", "peers", "contention", "services");

  /**
   * Tables that change what a profile measures. The built-in profile of that name has its defaults.
   */
  private static final List<String> STUDIES = List.of("contention", "services");

  private static final List<String> NOT_FOR_STUDIES = List.of(
      "timers",
      "sweep",
      "pairs",
      "timing/budget-ns",
      "timing/refine-s",
      "timing/refine-forks",
      "timing/operations",
      "timing/precision",
      "timing/time-s");

  /** A profile with where it came from. */
  public record Loaded(String name, Profile profile, TomlFile source) {}

  private Profiles() {}

  public static Loaded load(String nameOrPath) {
    String name = nameOrPath.toLowerCase(Locale.ROOT);
    if (BUILT_IN.contains(name)) {
      return builtIn(name);
    }
    if (name.matches(".*\\.(csv|tsv|gz)")) {
      throw new InputException(
          "'" + nameOrPath + "' is not a TOML profile; give a trace with --trace");
    }
    Path file = Path.of(nameOrPath);
    if (!Files.exists(file)) {
      throw new InputException("unknown profile '" + nameOrPath + "'; choose from "
          + String.join(", ", BUILT_IN) + ", or give the path of a TOML file");
    }
    return bind(
        String.valueOf(file.getFileName()).replaceFirst("(?i)\\.toml$", ""), TomlFile.read(file));
  }

  /** Returns a profile that ships in the jar. */
  public static Loaded builtIn(String name) {
    return bind(name, TomlFile.resource(name));
  }

  /** Returns the preset workloads, by name. */
  public static Map<String, Workload> presets() {
    return builtIn("presets").profile().workload();
  }

  private static Loaded bind(String name, TomlFile source) {
    ObjectNode given = source.tree();
    if (given.isEmpty()) {
      throw source.error(List.of(), "the profile sets nothing");
    }
    if (given.path("workloads").isObject()) {
      throw source.error(
          List.of("workloads"), "'workloads' is a list of names; define one under [workload.NAME]");
    }
    ObjectNode defaults = TomlFile.resource(DEFAULT).tree();
    STUDIES.stream()
        .filter(given::has)
        .findFirst()
        .ifPresent(study -> fillInStudy(source, study, defaults));
    defaults.put("description", "");
    if (!given.path("workload").isEmpty()) {
      given.path("workload").fieldNames().forEachRemaining(defaults.putArray("workloads")::add);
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
    return new Loaded(name, source.bind(Profile.class), source);
  }

  private static void fillInStudy(TomlFile source, String study, ObjectNode defaults) {
    List<String> foreign = new ArrayList<>(NOT_FOR_STUDIES);
    if (study.equals("contention")) {
      foreign.addAll(List.of("services", "workloads", "workload"));
    }
    for (String key : foreign) {
      if (!source.tree().at("/" + key).isMissingNode()) {
        throw source.error(
            List.of(key.split("/")),
            "'" + key.replace('/', '.') + "' does not apply with [" + study + "]");
      }
    }
    ObjectNode builtIn = TomlFile.resource(study).tree();
    fillIn(source.tree().path(study), builtIn.path(study));
    fillIn(builtIn.path("timing"), defaults.path("timing"));
    defaults.setAll(builtIn);
  }

  private static void fillIn(JsonNode given, JsonNode defaults) {
    if (given instanceof ObjectNode table) {
      defaults.properties().forEach(entry -> table.putIfAbsent(entry.getKey(), entry.getValue()));
    }
  }
}
