package dev.timerbench.harness.config;

import static java.util.Objects.requireNonNull;

import dev.timerbench.workloads.InputException;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.node.ObjectNode;

/**
 * The experiment that a plan is for.
 *
 * @param settings its table in the profile, with the defaults filled in
 */
public record ExperimentConfig(String name, ObjectNode settings) {
  /** What a profile measures unless it has an experiment's table. */
  public static final ExperimentConfig TAPE =
      new ExperimentConfig("tape", Json.MAPPER.createObjectNode());

  public ExperimentConfig {
    requireNonNull(name, "the experiment has no name");
    requireNonNull(settings, "the experiment has no settings");
  }

  public static ExperimentConfig of(String name, Record settings) {
    return new ExperimentConfig(name, Json.MAPPER.valueToTree(settings));
  }

  public <T extends Record> T settingsAs(Class<T> type) {
    try {
      return Json.MAPPER.treeToValue(settings, type);
    } catch (JacksonException e) {
      throw new InputException(
          "run.json is damaged: a setting of " + name + " is missing or invalid");
    }
  }

  /** Returns the keys in which two differ, other than lists, which only say what is swept. */
  public List<String> differencesFrom(ExperimentConfig other) {
    return settings
        .propertyStream()
        .filter(key ->
            !key.getValue().isArray() && !key.getValue().equals(other.settings.get(key.getKey())))
        .map(Map.Entry::getKey)
        .toList();
  }
}
