package dev.timerbench.harness.config.profile;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.exc.InvalidTypeIdException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.exc.ValueInstantiationException;

/**
 * Why a profile's tree does not fit its records, in a user's words.
 *
 * @param path the keys and indexes that lead to the place
 */
record BindingError(List<String> path, String cause) {
  /** {@code otherKeys} are those that the top of the file takes besides its record's. */
  static BindingError of(
      DatabindException failure, List<String> root, JsonNode tree, Collection<String> otherKeys) {
    List<String> path = new ArrayList<>(root);
    String key = root.isEmpty() ? "the profile" : "'" + root.getFirst() + "'";
    JsonNode node = tree;
    for (JacksonException.Reference step : failure.getPath()) {
      if (step.getPropertyName() != null) {
        key = "'" + step.getPropertyName() + "'";
        path.add(step.getPropertyName());
        node = node.path(step.getPropertyName());
      } else if (node.isArray()) {
        node = node.path(step.getIndex());
        path.add(Integer.toString(step.getIndex()));
      }
    }
    if (failure instanceof UnrecognizedPropertyException unknown) {
      return unknownKey(
          path,
          Stream.concat(
                  unknown.getKnownPropertyIds().stream().map(Object::toString),
                  path.size() == 1 ? otherKeys.stream() : Stream.empty())
              .toList());
    }
    if (failure instanceof ValueInstantiationException refused) {
      return refusal(refused, node, path);
    }

    if (failure instanceof InvalidTypeIdException) {
      return new BindingError(
          path,
          key + " must be a table like { distribution = \"fixed\", ticks = 200 }; choose the"
              + " distribution from fixed, uniform, log-uniform, exponential, log-normal");
    }
    if (failure instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
      return new BindingError(
          path,
          key + " must be " + inWords(mismatch.getTargetType())
              + (node.isValueNode() ? ", not " + node : ""));
    }
    return new BindingError(path, key + " is out of range");
  }

  /**
   * A record is built before unknown keys are noticed, so a misspelt key shows up as a bad value.
   */
  private static BindingError refusal(
      ValueInstantiationException refused, JsonNode table, List<String> path) {
    List<String> known = Arrays.stream(refused.getType().getRawClass().getRecordComponents())
        .map(part -> PropertyNamingStrategies.KEBAB_CASE.nameForField(null, null, part.getName()))
        .toList();
    for (var entry : table.properties()) {
      if (!known.contains(entry.getKey()) && !entry.getKey().equals("distribution")) {
        path.add(entry.getKey());
        return unknownKey(path, known);
      }
    }
    String cause = String.valueOf(ExceptionUtils.getRootCause(refused).getMessage());
    known.stream().filter(key -> table.has(key) && cause.startsWith(key + " ")).forEach(path::add);
    return new BindingError(path, cause);
  }

  private static BindingError unknownKey(List<String> path, List<String> known) {
    String key = path.getLast();
    if (path.size() > 1
        && Arrays.stream(Profile.class.getRecordComponents())
            .anyMatch(top -> top.getName().equals(key))) {
      return new BindingError(
          path, "'" + key + "' belongs at the top of the file, above the first [table]");
    }
    return new BindingError(
        path,
        "unknown key '" + key + "'; did you mean '" + nearest(key, known) + "'? Choose from "
            + known.stream().sorted().collect(joining(", ")));
  }

  private static String nearest(String typed, List<String> known) {
    return Collections.min(
        known,
        Comparator.comparing(key -> LevenshteinDistance.getDefaultInstance().apply(typed, key)));
  }

  private static String inWords(Class<?> type) {
    if (type.isEnum()) {
      return Arrays.stream(type.getEnumConstants()).map(Object::toString).collect(joining(" or "));
    }
    return switch (type.getSimpleName().toLowerCase(Locale.ROOT)) {
      case "int", "integer", "long" -> "a whole number";
      case "double" -> "a number";
      case "boolean" -> "true or false";
      case "string" -> "text in quotes";
      default -> Collection.class.isAssignableFrom(type) ? "a list" : "a table";
    };
  }
}
