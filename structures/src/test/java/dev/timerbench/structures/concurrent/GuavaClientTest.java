package dev.timerbench.structures.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ListenableFuture;
import com.google.common.util.concurrent.ListeningScheduledExecutorService;
import com.google.common.util.concurrent.MoreExecutors;
import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Guava, unchanged, runs HTTP calls on our executor and gives them deadlines on it. */
class GuavaClientTest {
  @Test
  @Timeout(30)
  void aCallThatIsAnsweredSucceedsAndOneThatIsNotTimesOut() throws Exception {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/answered", exchange -> exchange.sendResponseHeaders(204, -1));
    server.createContext("/silent", _ -> {});
    server.start();
    URI root = new URI(
        "http",
        null,
        server.getAddress().getAddress().getHostAddress(),
        server.getAddress().getPort(),
        "/",
        null,
        null);
    HttpClient client = HttpClient.newHttpClient();

    // Closing hangs unless the hour's timeout was cancelled and the silent call interrupted.
    try (ListeningScheduledExecutorService pool =
        MoreExecutors.listeningDecorator(TimerExecutors.newScheduledThreadPool(2))) {
      ListenableFuture<Integer> answered =
          pool.submit(() -> status(client, root.resolve("answered")));
      assertThat(Futures.withTimeout(answered, Duration.ofHours(1), pool).get()).isEqualTo(204);

      ListenableFuture<Integer> silent = pool.submit(() -> status(client, root.resolve("silent")));
      assertThatThrownBy(Futures.withTimeout(silent, Duration.ofMillis(50), pool)::get)
          .hasCauseInstanceOf(TimeoutException.class);
    } finally {
      client.shutdownNow();
      server.stop(0);
    }
  }

  private static int status(HttpClient client, URI uri) throws Exception {
    return client
        .send(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.discarding())
        .statusCode();
  }
}
