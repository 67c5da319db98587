package dev.timerbench.harness.config.profile;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.timerbench.harness.config.Json;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.input.BOMInputStream;

/** A TOML file as a tree, which can say on what line a value stands. */
public final class TomlFile {
  private static final int MAX_BYTES = 1 << 20;
  private static final TomlMapper TOML = new TomlMapper();

  /** The table whose keys are users' names, and so keep their spelling. */
  private static final String NAMES = "workload";

  private final Path file;
  private final String text;
  private final ObjectNode tree;

  private TomlFile(Path file, String text) {
    this.file = file;
    this.text = text;
    try {
      tree = (ObjectNode) TOML.readTree(text);
    } catch (JsonProcessingException e) {
      JsonLocation place = e.getLocation();
      throw new InputException(
          file,
          place == null ? 1 : place.getLineNr(),
          "not valid TOML: "
              + e.getOriginalMessage()
                  .replaceFirst(
                      "More data after value has already ended.*",
                      "write numbers in full, such as 1_000, and text in quotes"));
    }
    normalise(tree, List.of());
  }

  static TomlFile read(Path file) {
    try (InputStream bytes = Files.newInputStream(file)) {
      return read(file, bytes);
    } catch (IOException e) {
      throw InputException.cannot("read", file, e);
    }
  }

  static TomlFile resource(String name) {
    try (InputStream bytes = requireNonNull(TomlFile.class.getResourceAsStream(name + ".toml"))) {
      return read(Path.of(name + ".toml"), bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static TomlFile read(Path file, InputStream bytes) throws IOException {
    byte[] content = BOMInputStream.builder().setInputStream(bytes).get().readNBytes(MAX_BYTES + 1);
    if (content.length > MAX_BYTES) {
      throw new InputException(file + " is larger than a profile's limit of 1 MiB");
    }
    return new TomlFile(file, new String(content, StandardCharsets.UTF_8));
  }

  ObjectNode tree() {
    return tree;
  }

  <T> T bind(Class<T> type) {
    try {
      return Json.MAPPER
          .readerFor(type)
          .with(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
          .readValue(tree);
    } catch (JsonMappingException e) {
      BindingError problem = BindingError.of(e, tree);
      throw error(problem.path(), problem.cause());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns an error at the line of a path of keys and values. The parser keeps no places, so this
   * searches.
   */
  public InputException error(List<String> path, String cause) {
    String plain = key(withoutProse());
    int at = 0;
    for (String step : path) {
      Matcher found = Pattern.compile("(?<![\\w-])" + Pattern.quote(key(step)) + "(?![\\w-])")
          .matcher(plain);
      at = found.find(at) ? found.end() : at;
    }
    return new InputException(
        file, 1 + plain.substring(0, at).chars().filter(c -> c == '\n').count(), cause);
  }

  private String withoutProse() {
    return text.replaceAll("(?im)#[^\"'\\n]*$|^[ \\t]*(#|description[ \\t]*=).*", "");
  }

  private static String key(String typed) {
    return typed.toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Lets keys be typed in any letter case, and with underscores. */
  private void normalise(JsonNode node, List<String> path) {
    if (node instanceof ObjectNode table) {
      Map<String, JsonNode> entries = new LinkedHashMap<>();
      for (var entry : table.properties()) {
        String key = path.equals(List.of(NAMES)) ? entry.getKey() : key(entry.getKey());
        List<String> deeper = Stream.concat(path.stream(), Stream.of(key)).toList();
        if (entries.put(key, entry.getValue()) != null) {
          throw error(deeper, "the key '" + key + "' is given twice");
        }
        normalise(entry.getValue(), deeper);
      }
      table.removeAll().setAll(entries);
    } else {
      node.forEach(element -> normalise(element, path));
    }
  }
}
