package dev.timerbench.harness.report.chart;

import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.util.FastMath;

/** A scale fitted to data: it places values between 0 and 1, and chooses the ticks. */
final class Ruler {
  private static final double PADDING = 0.04;

  private static final List<Double> ONE_TWO_FIVE = List.of(1.0, 2.0, 5.0);

  /** The ticks within a power of ten, densest first, so that a narrow range has several too. */
  private static final List<List<Double>> LADDERS = List.of(
      List.of(1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0),
      List.of(1.0, 1.5, 2.0, 3.0, 5.0, 7.0),
      ONE_TWO_FIVE,
      List.of(1.0, 3.0));

  /** A label, and its place between 0 and 1. */
  record Tick(double place, String label) {}

  private final Scale scale;
  private final DoubleUnaryOperator warp;
  private final double least;
  private final double most;

  /** The smallest power of ten that a logarithmic ruler tells from 0. */
  private final double unit;

  Ruler(Scale scale, DoubleStream data) {
    this.scale = scale;
    double[] values = DoubleStream.concat(data, scale.ticks().stream().mapToDouble(tick -> tick))
        .filter(Double::isFinite)
        .toArray();
    double min = Arrays.stream(values).min().orElse(1);
    double max = Arrays.stream(values).max().orElse(1);
    double positive = Arrays.stream(values).filter(value -> value > 0).min().orElse(1);
    if (!scale.logarithmic()) {
      unit = 1;
      warp = value -> value;
      least = Math.min(0, min);
      most = max > least ? max : least + 1;
    } else if (min > 0) {
      double widening = Math.sqrt(Math.max(1, 3 * min / max));
      warp = Math::log;
      least = min / widening;
      most = max * widening;
      unit = decade(least);
    } else {
      double knee = decade(Math.max(positive, Math.min(1, max / 100)));
      unit = knee;
      warp = value -> FastMath.asinh(2 * value / knee);
      least = min;
      most = Math.max(max, knee);
    }
  }

  double place(double value) {
    double from = warp.applyAsDouble(least);
    double share = (warp.applyAsDouble(value) - from) / (warp.applyAsDouble(most) - from);
    return PADDING + (1 - 2 * PADDING) * share;
  }

  double x(Rectangle2D area, double value) {
    return area.getMinX() + place(value) * area.getWidth();
  }

  double y(Rectangle2D area, double value) {
    return area.getMaxY() - place(value) * area.getHeight();
  }

  /** Returns the densest ticks whose labels, each needing some room, fit along a length. */
  List<Tick> ticks(double length, ToDoubleFunction<String> room) {
    for (int sparseness = 0; ; sparseness++) {
      List<Tick> ticks = candidates(sparseness)
          .filter(value -> place(value) >= 0 && place(value) <= 1)
          .mapToObj(value -> new Tick(place(value), scale.format().apply(value)))
          .toList();
      if (IntStream.range(1, ticks.size())
          .allMatch(i -> (ticks.get(i).place - ticks.get(i - 1).place) * length
              >= (room.applyAsDouble(ticks.get(i).label)
                      + room.applyAsDouble(ticks.get(i - 1).label))
                  / 2)) {
        return ticks;
      }
    }
  }

  private DoubleStream candidates(int sparseness) {
    List<Double> given = scale.ticks();
    if (!given.isEmpty()) {
      return IntStream.iterate(0, i -> i < given.size(), i -> i + 1 + sparseness)
          .mapToDouble(given::get);
    }
    if (!scale.logarithmic()) {
      double step = rung(ONE_TWO_FIVE, decade((most - least) / 8), sparseness);
      return LongStream.rangeClosed((long) (least / step), (long) (most / step) + 1)
          .mapToDouble(i -> i * step);
    }
    int decades = sparseness - LADDERS.size() + 1;
    DoubleStream round = decades < 1
        ? IntStream.iterate(0, i -> i + 1).mapToDouble(i -> rung(LADDERS.get(sparseness), unit, i))
        : DoubleStream.iterate(unit, value -> value * Math.pow(10, decades));
    return DoubleStream.concat(
        least <= 0 ? DoubleStream.of(0) : DoubleStream.empty(),
        round.takeWhile(value -> place(value) <= 1).skip(least <= 0 && decades > 1 ? 1 : 0));
  }

  private static double rung(List<Double> ladder, double start, int index) {
    int decades = index / ladder.size();
    return start * Math.pow(10, decades) * ladder.get(index % ladder.size());
  }

  private static double decade(double value) {
    return Math.pow(10, Math.floor(Math.log10(value)));
  }
}
