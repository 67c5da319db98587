package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.NamedAxis;
import dev.timerbench.harness.config.Point;
import java.util.List;
import java.util.stream.Stream;

/** Names the cells: a service on a workload at a rate, or idling. The floor is the caller alone. */
final class ServiceCells {
  private static final Axis RATE = new NamedAxis("offered-per-s");

  private ServiceCells() {}

  /** Returns the services' names, ours first. */
  static List<String> services(List<Entrant> entrants, ServicesSettings settings) {
    return Stream.concat(
            entrants.stream()
                .flatMap(
                    entrant -> settings.interfaces().stream().map(own -> own.on(entrant.label()))),
            settings.peers().stream().map(PeerService::toString))
        .toList();
  }

  static Cell at(String service, String workload, int rate) {
    return new Cell(service, workload, Point.ORIGIN.with(RATE, rate));
  }

  static Cell idle(String service) {
    return new Cell(service, "idle", Point.ORIGIN);
  }

  static boolean idles(Cell cell) {
    return cell.point().equals(Point.ORIGIN);
  }

  static int rate(Cell cell) {
    return (int) cell.point().get(RATE);
  }
}
