package dev.timerbench.harness.config.profile;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.KnownStructures;
import dev.timerbench.harness.config.OptionAxis;
import dev.timerbench.harness.config.Pair;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.StructureType;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.generated.Bounds;
import dev.timerbench.workloads.generated.Delays;
import dev.timerbench.workloads.generated.Workload;
import dev.timerbench.workloads.trace.NamedTrace;
import dev.timerbench.workloads.trace.TraceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Resolves a profile, and the options that override it, into a plan. Every name and value is
 * checked here.
 */
public final class Planner {
  private static final int MAX_CELLS = 20_000;
  private static final int MAX_ENTRANTS = 64;

  private final Profiles.Loaded loaded;
  private final Profile profile;
  private final KnownStructures known;
  private final Map<Axis, List<Double>> axes = new LinkedHashMap<>();
  private final List<List<String>> pairs = new ArrayList<>();
  private List<Entrant> entrants = List.of();
  private List<WorkloadSource> loads = List.of();
  private Timing timing;

  public Planner(Profiles.Loaded loaded, KnownStructures known) {
    this.loaded = loaded;
    this.profile = loaded.profile();
    this.timing = profile.timing();
    this.known = known;
    axes.put(WorkloadAxis.TIMERS, List.of());
  }

  /** Replaces the profile's structures, unless none is given; likewise below. */
  public Planner structures(List<String> specs) {
    entrants = entrants(specs.stream().map(known::parse).toList());
    return this;
  }

  public Planner workloads(List<String> names) {
    return loads(names.stream().map(this::workload).distinct().toList());
  }

  public Planner loads(List<WorkloadSource> loads) {
    this.loads = loads;
    return this;
  }

  public Planner axis(Axis axis, List<? extends Number> values) {
    List<Double> sorted =
        values.stream().map(Number::doubleValue).sorted().distinct().toList();
    sorted.forEach(value -> checkValue(axis, value));
    axes.put(axis, sorted);
    return this;
  }

  public Planner pair(List<String> specs) {
    pairs.add(specs);
    return this;
  }

  /** Says when to stop; either may be null. */
  public Planner until(@Nullable Double precision, @Nullable Integer seconds) {
    timing = timing.until(precision, seconds);
    return this;
  }

  public Spec specOf(Entrant entrant) {
    return known.parse(entrant.spec());
  }

  public Plan plan() {
    fillInFromProfile();
    Plan plan = new Plan(
        loaded.name(),
        profile.description(),
        entrants,
        loads,
        loaded.uses("timers") ? axes : Map.of(),
        profile.seed(),
        timing,
        Stream.concat(
                pairs.stream().map(this::rivals),
                profile.pairs().stream().map(pair -> inProfile(() -> rivals(pair), "pairs")))
            .toList(),
        known.plugins(),
        loaded.experiment());
    if (loaded.uses("timers")) {
      checkGrid(plan);
    }
    return plan;
  }

  private void fillInFromProfile() {
    if (entrants.isEmpty() && loaded.uses("structures")) {
      // A plug-in is loaded to be measured, so it joins a profile that does not name it.
      List<Spec> specs = new ArrayList<>(each("structures", profile.structures(), known::parse));
      // Named builds are loaded to race each other, unless the profile gives one a place.
      if (known.plugins().stream().filter(plugin -> plugin.build() != null).count() > 1
          && specs.stream().noneMatch(spec -> spec.type().name().contains("/"))) {
        specs.clear();
      }
      known.fromPlugins().stream()
          .filter(type -> specs.stream().noneMatch(spec -> spec.type().equals(type)))
          .forEachOrdered(type -> specs.add(known.parse(type.name())));
      entrants = entrants(specs);
    }
    if (loads.isEmpty() && loaded.uses("workloads")) {
      loads = each("workloads", profile.workloads(), this::workload).stream()
          .distinct()
          .toList();
    }
    profile
        .sweep()
        .forEach((key, values) ->
            fillInAxis(inProfile(() -> Axis.parse(key), "sweep", key), values, "sweep", key));
    fillInAxis(WorkloadAxis.TIMERS, profile.timers(), "timers");
  }

  private void fillInAxis(Axis axis, List<? extends Number> values, String... path) {
    if (axes.getOrDefault(axis, List.of()).isEmpty()) {
      if (values.isEmpty()) {
        throw loaded.source().error(List.of(path), "'" + axis + "' has an empty list");
      }
      inProfile(() -> axis(axis, values), path);
    }
  }

  private <T, R> List<R> each(String key, List<T> values, Function<T, R> resolve) {
    if (values.isEmpty()) {
      throw loaded.source().error(List.of(key), "'" + key + "' has an empty list");
    }
    return IntStream.range(0, values.size())
        .mapToObj(i -> inProfile(() -> resolve.apply(values.get(i)), key, Integer.toString(i)))
        .toList();
  }

  private <T> T inProfile(Supplier<T> step, String... path) {
    try {
      return step.get();
    } catch (InputException e) {
      throw loaded.source().error(List.of(path), String.valueOf(e.getMessage()));
    }
  }

  private List<Entrant> entrants(List<Spec> specs) {
    Bounds.check("the number of structures", specs.size(), 0, MAX_ENTRANTS);
    Map<String, Integer> entries = new HashMap<>();
    List<Entrant> entrants = new ArrayList<>();
    for (Spec spec : specs) {
      int entry = entries.merge(spec.toString(), 1, Integer::sum);
      StructureType type = spec.type();
      entrants.add(new Entrant(
          spec + (entry == 1 ? "" : "#" + entry),
          spec.toString(),
          type.family(),
          known.peers().contains(type),
          type.summary(),
          spec.guarantees(0, Delays.LIMIT).range() < Delays.LIMIT));
    }
    return entrants;
  }

  private WorkloadSource workload(String name) {
    Optional<NamedTrace> recording = NamedTrace.named(name);
    if (recording.isPresent()
        && profile.workload().keySet().stream().noneMatch(name.strip()::equalsIgnoreCase)) {
      Path file = Path.of(recording.get().toString());
      return WorkloadSource.Recorded.of(file, TraceFile.read(file), null, 1, 1);
    }
    Map<String, Workload> byName = new LinkedHashMap<>(profile.workload());
    Profiles.presets().forEach(byName::putIfAbsent);
    return Stream.concat(
            byName.keySet().stream().filter(name::equals),
            byName.keySet().stream().filter(name.strip()::equalsIgnoreCase))
        .findFirst()
        .map(found -> new WorkloadSource.Generated(found, requireNonNull(byName.get(found))))
        .orElseThrow(() -> new InputException("unknown workload '" + name + "'; choose from "
            + Stream.concat(profile.workload().keySet().stream(), Profiles.workloadNames().stream())
                .distinct()
                .collect(Collectors.joining(", "))));
  }

  private Pair rivals(List<String> specs) {
    if (specs.size() != 2) {
      throw new InputException("a pair is two structures, not " + specs);
    }
    return new Pair(
        Entrant.find(entrants, specs.getFirst()).label(),
        Entrant.find(entrants, specs.get(1)).label());
  }

  private void checkValue(Axis axis, double value) {
    if (axis instanceof OptionAxis option) {
      known.parse(option + "=" + Bounds.plain(value));
    } else if (axis instanceof WorkloadAxis workloadAxis) {
      workloadAxis.check(value);
    }
  }

  private void checkOption(OptionAxis axis) {
    List<Entrant> swept = entrants.stream()
        .filter(entrant -> entrant.typeName().equals(axis.structure()))
        .toList();
    if (swept.isEmpty()) {
      throw new InputException(
          "the axis " + axis + " needs " + axis.structure() + " among the structures");
    }
    for (Entrant entrant : swept) {
      if (known.parse(entrant.spec()).sets(axis.option())) {
        throw new InputException(
            entrant.spec() + " sets " + axis.option() + ", which is also swept; choose one");
      }
    }
  }

  private void checkGrid(Plan plan) {
    for (Axis axis : axes.keySet()) {
      if (axis instanceof OptionAxis option) {
        checkOption(option);
      }
      if (axis instanceof WorkloadAxis workloadAxis
          && workloadAxis.changesTimers()
          && loads.stream().anyMatch(WorkloadSource.Recorded.class::isInstance)) {
        throw new InputException("a trace cannot be swept along " + axis);
      }
    }
    if (axes.containsKey(WorkloadAxis.SPAN) && axes.containsKey(WorkloadAxis.EVENTS_PER_TICK)) {
      throw new InputException(
          "span and events-per-tick both set the length of the delays; choose one");
    }
    // A trace has only its own number of timers, so any other load has the larger grid.
    WorkloadSource widest = loads.stream()
        .filter(WorkloadSource.Generated.class::isInstance)
        .findFirst()
        .orElse(loads.getFirst());
    Map<Axis, List<Double>> grid = plan.axesOf(widest);
    List<Axis> swept = plan.sweptAxes(widest);
    if (swept.size() > 2) {
      throw new InputException(
          "at most two axes can be swept, not " + swept + "; give the others one value");
    }
    double points = grid.values().stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
    Bounds.check("the number of cells", points * loads.size() * entrants.size(), 1, MAX_CELLS);
  }
}
