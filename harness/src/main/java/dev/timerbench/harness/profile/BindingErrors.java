package dev.timerbench.harness.profile;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.timerbench.workloads.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Says in a user's words why a profile's tree does not fit its records. */
final class BindingErrors {
  private BindingErrors() {}

  /** Returns the words to search for, in order, to reach the place. */
  static List<String> path(JsonMappingException failure) {
    List<String> path = new ArrayList<>();
    for (JsonMappingException.Reference step : failure.getPath()) {
      if (step.getFieldName() != null) {
        path.add(step.getFieldName());
      } else if (!path.isEmpty() && path.get(path.size() - 1).equals("kinds")) {
        path.addAll(Collections.nCopies(step.getIndex(), "kinds"));
      }
    }
    return path;
  }

  static String cause(JsonMappingException failure) {
    List<String> path = path(failure);
    String key = path.isEmpty() ? "the profile" : "'" + path.get(path.size() - 1) + "'";
    InputException refusal = ExceptionUtils.throwableOfType(failure, InputException.class);
    if (refusal != null) {
      return String.valueOf(refusal.getMessage());
    }
    if (failure instanceof UnrecognizedPropertyException unknown) {
      List<String> known =
          unknown.getKnownPropertyIds().stream().map(Object::toString).sorted().toList();
      return "unknown key " + key + "; did you mean '" + nearest(unknown.getPropertyName(), known)
          + "'? Choose from " + String.join(", ", known);
    }
    if (failure instanceof InvalidTypeIdException) {
      return key + " must be a table like { distribution = \"fixed\", ticks = 200 }; choose the"
          + " distribution from fixed, uniform, log-uniform, exponential, log-normal";
    }
    if (failure instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
      return key + " must be " + inWords(mismatch.getTargetType());
    }
    return key + " is not valid: " + failure.getOriginalMessage();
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
