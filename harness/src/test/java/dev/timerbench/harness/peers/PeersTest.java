package dev.timerbench.harness.peers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.structures.Catalog;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.contract.Contract;
import dev.timerbench.structures.contract.HangTimeout;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PeersTest {
  static List<String> peers() {
    return Peers.TYPES.stream().map(StructureType::name).toList();
  }

  @ParameterizedTest
  @MethodSource("peers")
  void everyPeerKeepsTheContract(String name) {
    Spec spec = new Catalog(Peers.TYPES).parse(name);

    assertThat(Contract.firstFailure(
            spec, Contract.scenarios(spec, 1), new HangTimeout(Duration.ofSeconds(60))))
        .isEmpty();
  }
}
