package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a served game refuses, tried on its own loopback port. */
class LinkRefusalsTest {
    @TempDir
    Path home;

    private Served served;
    private int port;
    private String first;
    private String second;

    @BeforeEach
    void serve() throws IOException {
        served = new Served(new Product(home), "dakon/kalah");
        port = URI.create(served.watch).getPort();
        first = URI.create(served.links.get(0)).getPath();
        second = URI.create(served.links.get(1)).getPath();
    }

    @AfterEach
    void stop() throws IOException {
        served.close();
    }

    private Socket begin(String text) throws IOException {
        Socket socket = new Socket("127.0.0.1", port);
        socket.setSoTimeout(60_000);
        socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
        return socket;
    }

    /** The whole answer, without its date. It is empty if the connection was only closed. */
    private String ask(String request, String headers, String body) throws IOException {
        try (Socket socket = begin(request + " HTTP/1.1\r\nHost: 127.0.0.1:" + port + "\r\nConnection: close\r\n"
                + headers + "Content-Length: " + body.length() + "\r\n\r\n" + body)) {
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                    .replaceFirst("Date: .*\r\n", "");
        } catch (SocketException reset) {
            return "";
        }
    }

    private String act(String link, String words) throws IOException {
        return ask("POST " + link + "/act", "", words);
    }

    /** The key of a pit in the near row, from the picture that a link is sent. */
    private String pit(String link, int number) throws IOException {
        try (Socket socket = begin("GET " + link + "/events HTTP/1.0\r\n\r\n")) {
            Pattern key = Pattern.compile("data-key=\"([^\"]+)\"[^>]*aria-label=\"Near pit " + number);
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8))
                    .lines()
                    .filter(line -> line.contains("\"svg\":"))
                    .flatMap(line -> key.matcher(JsonParser.parseString(line.substring("data: ".length()))
                                    .getAsJsonObject()
                                    .get("svg")
                                    .getAsString())
                            .results())
                    .findFirst()
                    .orElseThrow()
                    .group(1);
        }
    }

    @Test
    void onlyItsOwnLinkMovesASeatAndNothingElseIsServed() throws Exception {
        assertThat(List.of(first, second, URI.create(served.watch).getPath()))
                .doesNotHaveDuplicates()
                .allMatch(path -> path.matches("/[0-9a-f]{40}"));
        String refusal = ask("GET /", "", "");
        assertThat(refusal).startsWith("HTTP/1.1 404");
        for (String request : List.of(
                "GET /index.html",
                "GET " + first.substring(0, 40),
                "GET " + first + "0",
                "POST /act",
                "GET /events",
                "PUT /x",
                "OPTIONS /x",
                "GET /../settings.json",
                "GET " + first + "/../settings.json",
                "GET " + first + "/guest.js",
                "GET " + first + "/%2e%2e/served.dolanan",
                "GET " + first + "/act")) {
            assertThat(ask(request, "", "")).as(request).isEqualTo(refusal);
        }
        assertThat(ask("GET /", "Origin: http://127.0.0.1:1\r\n", "")).isEqualTo(refusal);
        assertThat(ask("GET " + first, "", ""))
                .startsWith("HTTP/1.1 200")
                .containsIgnoringCase("Content-Security-Policy: default-src 'none'; script-src 'sha256-")
                .doesNotContain("unsafe-");

        String ownPit = pit(first, 1);
        for (String origin : List.of("http://127.0.0.1:1", "null", "http://127.0.0.1:" + port + ".example")) {
            assertThat(ask("POST " + first + "/act", "Origin: " + origin + "\r\n", "choose " + ownPit))
                    .as(origin)
                    .startsWith("HTTP/1.1 403");
        }
        assertThat(act(URI.create(served.watch).getPath(), "choose " + ownPit)).startsWith("HTTP/1.1 403");
        assertThat(act(URI.create(served.watch).getPath(), "resign")).startsWith("HTTP/1.1 403");
        assertThat(act(first, "choose %zz")).startsWith("HTTP/1.1 403");
        assertThat(act(first, "x".repeat(2049))).startsWith("HTTP/1.1 413");
        assertThat(ask("GET " + first, "X-Long: " + "x".repeat(20_000) + "\r\n", ""))
                .doesNotContain("200 OK");
        act(second, "choose " + ownPit);
        act(second, "choose " + pit(second, 1));
        act(second, "key 1");

        assertThat(act(first, "choose " + pit(first, 2))).startsWith("HTTP/1.1 204");
        served.awaitMoves("2");

        served.until("a refusal of too many requests", () -> act(first, "here").startsWith("HTTP/1.1 429"));
        assertThat(act(second, "here")).as("the other player").startsWith("HTTP/1.1 204");
    }

    @Test
    void slowAndIdleConnectionsDoNotStarveAPlayerAndAreDropped() throws Exception {
        List<Socket> crowd = new ArrayList<>();
        try {
            for (int i = 0; i < 150; i++) {
                crowd.add(begin(""));
                crowd.add(begin("GET / HTTP/1.1\r\nHost: x\r\nX-Slow: "));
            }
            assertThat(act(first, "choose " + pit(first, 2))).startsWith("HTTP/1.1 204");
            served.awaitMoves("2");
            for (Socket socket : crowd) {
                try {
                    assertThat(socket.getInputStream().read()).isEqualTo(-1);
                } catch (SocketException reset) {
                    assertThat(reset).hasMessageContaining("reset");
                }
            }
        } finally {
            for (Socket socket : crowd) {
                socket.close();
            }
        }
        new Product(home)
                .run("serve", "dakon", "--port", Integer.toString(port))
                .assertRefused("cannot listen at 127.0.0.1, port " + port);
        new Product(home).run("serve", "blocks").assertRefused("runs against the clock");
    }
}
