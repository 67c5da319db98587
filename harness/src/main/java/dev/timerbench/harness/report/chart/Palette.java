package dev.timerbench.harness.report.chart;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.report.chart.Style.Kind;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A style for each series of a page. A built-in structure has the same one in every run: heaps are
 * warm, wheels cool, lists grey, and peers hollow and dashed. Colours that the colour-blind confuse
 * never share a marker.
 */
public final class Palette {
  private static final Map<String, Style> FIXED = Map.ofEntries(
      ours("unordered-list", 0x8c8c8c, Marker.CROSS),
      ours("sorted-list", 0x222222, Marker.PLUS),
      ours("binary-heap", 0xd55e00, Marker.UP),
      ours("quad-heap", 0x7a4510, Marker.LEFT),
      ours("go-heap", 0xe69f00, Marker.DOWN),
      ours("duration-queues", 0x999933, Marker.RIGHT),
      ours("red-black-tree", 0x882255, Marker.PENTAGON),
      ours("simple-wheel", 0x56b4e9, Marker.CIRCLE),
      ours("hashed-wheel", 0x0072b2, Marker.SQUARE),
      ours("hierarchical-wheel", 0x009e73, Marker.DIAMOND),
      ours("linux-wheel", 0xcc79a7, Marker.RIGHT),
      ours("erlang-wheel", 0x3cbfb4, Marker.LEFT),
      ours("lazy-wheel", 0x332288, Marker.STAR),
      ours("adaptive", 0x7cb518, Marker.PENTAGON),
      ours("list", 0x8c8c8c, Marker.CROSS),
      ours("heap", 0xd55e00, Marker.UP),
      ours("tree", 0x882255, Marker.PENTAGON),
      ours("wheel", 0x56b4e9, Marker.CIRCLE),
      ours("worst", 0xd55e00, Marker.SQUARE),
      peer("mean", 0x0072b2, Marker.CIRCLE),
      ours("global", 0xd55e00, Marker.SQUARE),
      ours("buckets", 0x009e73, Marker.DIAMOND),
      ours("per-thread", 0x0072b2, Marker.CIRCLE),
      ours("timerbench-executor/adaptive", 0x222222, Marker.PENTAGON),
      ours("timerbench-netty-timer/adaptive", 0x0072b2, Marker.STAR),
      ours("timerbench/adaptive", 0x7cb518, Marker.PLUS),
      peer("jdk-fork-join-pool", 0x3cbfb4, Marker.LEFT),
      peer("netty-event-loop", 0x8c8c8c, Marker.RIGHT),
      peer("jdk-executor", 0xb8860b, Marker.UP),
      peer("jdk-executor-removing", 0xaa4499, Marker.DOWN),
      peer("jdk-timer", 0x4477dd, Marker.CIRCLE),
      peer("netty-wheel-timer", 0xcc3311, Marker.DIAMOND),
      peer("kafka-system-timer", 0x117733, Marker.SQUARE),
      peer("agrona-wheel", 0x4477dd, Marker.CIRCLE),
      peer("kafka-wheel", 0x117733, Marker.SQUARE),
      peer("netty-heap", 0xcc3311, Marker.DIAMOND),
      peer("jdk-priority-queue", 0xb8860b, Marker.UP),
      peer("jdk-tree-map", 0xaa4499, Marker.DOWN));

  private static final List<Color> SPARE_COLOURS = IntStream.of(
          0xee3377, 0x0099bb, 0x6644cc, 0x558b2f, 0x994455, 0x004488, 0x997700, 0x444444)
      .mapToObj(Color::new)
      .toList();

  private final Map<String, Style> styles = new HashMap<>();

  /**
   * Any other name, such as a plug-in or a structure with options, gets a hollow style from its
   * hash. It keeps that from run to run, unless an earlier name has taken the colour or the marker.
   */
  public Palette(Collection<String> names) {
    List<Color> colours = new ArrayList<>();
    List<Marker> markers = new ArrayList<>();
    for (String name : names) {
      styles.computeIfAbsent(
          name,
          _ -> FIXED.containsKey(name)
              ? FIXED.get(name)
              : new Style(
                  take(name, SPARE_COLOURS, colours),
                  take(name, List.of(Marker.values()), markers),
                  Kind.HOLLOW));
    }
  }

  /** Returns the style of one of the names given. */
  public Style style(String name) {
    return requireNonNull(styles.get(name), name);
  }

  private static <T> T take(String name, List<T> choices, List<T> taken) {
    if (taken.size() == choices.size()) {
      taken.clear();
    }
    int index = Math.floorMod(name.hashCode(), choices.size());
    while (taken.contains(choices.get(index))) {
      index = (index + 1) % choices.size();
    }
    taken.add(choices.get(index));
    return choices.get(index);
  }

  private static Map.Entry<String, Style> ours(String name, int rgb, Marker marker) {
    return entry(name, new Style(new Color(rgb), marker, Kind.SOLID));
  }

  private static Map.Entry<String, Style> peer(String name, int rgb, Marker marker) {
    return entry(name, new Style(new Color(rgb), marker, Kind.HOLLOW_DASHED));
  }
}
