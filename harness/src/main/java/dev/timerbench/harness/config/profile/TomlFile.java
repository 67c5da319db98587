package dev.timerbench.harness.config.profile;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Json;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.Temporal;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.input.BOMInputStream;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A TOML file as a tree, which can say on what line a value stands. */
public final class TomlFile {
  private static final int MAX_BYTES = 1 << 20;
  /** The table whose keys are users' names, and so keep their spelling. */
  private static final String NAMES = "workload";

  private final Path file;
  private final Map<List<String>, Integer> lines = new HashMap<>();
  private final ObjectNode tree;

  private TomlFile(Path file, String text) {
    this.file = file;
    TomlParseResult parsed = Toml.parse(text);
    if (parsed.hasErrors()) {
      TomlParseError first = parsed.errors().getFirst();
      throw new InputException(
          file,
          first.position().line(),
          "not valid TOML: " + first.getMessage()
              + ". Write numbers in full, such as 1_000, and text in quotes");
    }
    tree = toTree(parsed, List.of());
  }

  static TomlFile read(Path file) {
    try (InputStream bytes = Files.newInputStream(file)) {
      return read(file, bytes);
    } catch (IOException e) {
      throw InputException.cannot("read", file, e);
    }
  }

  static TomlFile resource(Class<?> beside, String name) {
    try (InputStream bytes = requireNonNull(beside.getResourceAsStream(name + ".toml"))) {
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

  /** Binds the table at a path; the empty path is the whole file. */
  <T> T bind(List<String> path, JsonNode table, Class<T> type, Collection<String> otherKeys) {
    try {
      return Json.MAPPER
          .readerFor(type)
          .with(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
          .readValue(table);
    } catch (DatabindException e) {
      BindingError problem = BindingError.of(e, path, table, otherKeys);
      throw error(problem.path(), problem.cause());
    }
  }

  /** Returns an error at a path of keys and indexes, or at as much of it as the file has. */
  public InputException error(List<String> path, String cause) {
    return path.isEmpty() || lines.containsKey(path)
        ? new InputException(file, lines.getOrDefault(path, 1), cause)
        : error(path.subList(0, path.size() - 1), cause);
  }

  /** Keys may be typed in any letter case, and with underscores. */
  private ObjectNode toTree(TomlTable table, List<String> path) {
    ObjectNode node = Json.MAPPER.createObjectNode();
    for (var entry : table.entrySet()) {
      String typed = entry.getKey();
      String key =
          path.equals(List.of(NAMES)) ? typed : typed.toLowerCase(Locale.ROOT).replace('_', '-');
      List<String> place =
          notePlace(path, key, requireNonNull(table.inputPositionOf(List.of(typed))));
      if (node.replace(key, toNode(entry.getValue(), place)) != null) {
        throw error(place, "the key '" + key + "' is given twice");
      }
    }
    return node;
  }

  private JsonNode toNode(Object value, List<String> path) {
    if (value instanceof TomlTable table) {
      return toTree(table, path);
    }
    if (value instanceof TomlArray array) {
      ArrayNode node = Json.MAPPER.createArrayNode();
      for (int i = 0; i < array.size(); i++) {
        node.add(toNode(
            array.get(i),
            notePlace(path, Integer.toString(i), requireNonNull(array.inputPositionOf(i)))));
      }
      return node;
    }
    return Json.MAPPER.valueToTree(value instanceof Temporal ? value.toString() : value);
  }

  private List<String> notePlace(List<String> parent, String step, TomlPosition position) {
    List<String> path = Stream.concat(parent.stream(), Stream.of(step)).toList();
    lines.put(path, position.line());
    return path;
  }
}
