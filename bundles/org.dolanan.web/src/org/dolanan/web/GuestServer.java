package org.dolanan.web;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Listens for browsers, and lets in only requests that hold a link's token. It serves no file. */
final class GuestServer {
    private static final int MAX_BODY = 2048;
    private static final int BACKLOG = 512;
    private static final int OK = 200;
    private static final int NO_CONTENT = 204;
    private static final int FORBIDDEN = 403;
    private static final int NOT_FOUND = 404;
    private static final int TOO_LARGE = 413;
    private static final int TOO_MANY = 429;
    private static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.forLanguageTag("id"));

    /** The JDK's server takes its limits only as system properties. Times are in seconds. */
    private static final Map<String, String> LIMITS = Map.of(
            "jdk.httpserver.maxConnections", "4000",
            "sun.net.httpserver.maxReqHeaders", "60",
            "sun.net.httpserver.maxReqHeaderSize", "16384",
            "sun.net.httpserver.maxReqTime", "5",
            "sun.net.httpserver.idleInterval", "15",
            "sun.net.httpserver.clockTick", "1000",
            "sun.net.httpserver.drainAmount", "0",
            "sun.net.httpserver.nodelay", "true");

    private final HttpServer server;
    private final RequestThreads threads = new RequestThreads();
    private final Page page = Page.load();
    private final List<Link> links;

    GuestServer(InetSocketAddress address, List<Link> links) throws IOException {
        this.links = links;
        LIMITS.forEach(System::setProperty);
        server = HttpServer.create(address, BACKLOG);
        server.setExecutor(threads);
        server.createContext("/", this::answer);
        server.start();
    }

    int port() {
        return server.getAddress().getPort();
    }

    private void answer(@Nullable HttpExchange request) throws IOException {
        try (HttpExchange exchange = Objects.requireNonNull(request)) {
            Map.of(
                            "Cache-Control",
                            "no-store",
                            "Referrer-Policy",
                            "same-origin",
                            "X-Content-Type-Options",
                            "nosniff",
                            "Cross-Origin-Resource-Policy",
                            "same-origin")
                    .forEach(exchange.getResponseHeaders()::set);
            String[] path =
                    String.valueOf(exchange.getRequestURI().getRawPath()).split("/", 3);
            Optional<Link> link = links.stream()
                    .filter(each -> path.length > 1 && each.opensWith(path[1]))
                    .findFirst();
            if (link.isEmpty()) {
                refuse(exchange, NOT_FOUND);
            } else if (isForeign(exchange.getRequestHeaders())) {
                refuse(exchange, FORBIDDEN);
            } else if (!link.get().rate().allows()) {
                refuse(exchange, TOO_MANY);
            } else {
                serve(exchange, link.get(), exchange.getRequestMethod() + " " + (path.length > 2 ? path[2] : ""));
            }
        }
    }

    /** A browser names the origin of a page that asks. A tunnel may have moved the host's name to another header. */
    private static boolean isForeign(Headers headers) {
        String origin = headers.getFirst("Origin");
        boolean embedded = "cross-site".equals(headers.getFirst("Sec-Fetch-Site"))
                && !"navigate".equals(headers.getFirst("Sec-Fetch-Mode"));
        return embedded
                || origin != null
                        && Stream.of("Host", "X-Forwarded-Host")
                                .map(headers::getFirst)
                                .noneMatch(origin.replaceFirst("^https?://", "")::equalsIgnoreCase);
    }

    private void serve(HttpExchange exchange, Link link, String request) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        switch (request) {
            case "GET " -> {
                headers.set("Content-Type", "text/html; charset=utf-8");
                headers.set("Content-Security-Policy", page.policy());
                exchange.sendResponseHeaders(OK, page.html().length);
                exchange.getResponseBody().write(page.html());
            }
            case "GET events" -> {
                threads.accept();
                headers.set("Content-Type", "text/event-stream; charset=utf-8");
                headers.set("X-Accel-Buffering", "no");
                exchange.sendResponseHeaders(OK, 0);
                link.stream(new EventStream(exchange.getResponseBody(), language(exchange.getRequestHeaders())));
            }
            case "POST act" -> {
                byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY + 1);
                if (body.length > MAX_BODY) {
                    refuse(exchange, TOO_LARGE);
                } else {
                    exchange.sendResponseHeaders(
                            link.act(new String(body, StandardCharsets.UTF_8)) ? NO_CONTENT : FORBIDDEN, -1);
                }
            }
            default -> refuse(exchange, NOT_FOUND);
        }
    }

    private static Locale language(Headers headers) {
        try {
            return Objects.requireNonNullElse(
                    Locale.lookup(
                            Locale.LanguageRange.parse(Objects.toString(headers.getFirst("Accept-Language"), "en")),
                            LANGUAGES),
                    Locale.ENGLISH);
        } catch (IllegalArgumentException malformed) {
            return Locale.ENGLISH;
        }
    }

    private static void refuse(HttpExchange exchange, int status) throws IOException {
        exchange.getResponseHeaders().set("Connection", "close");
        exchange.sendResponseHeaders(status, -1);
    }

    void close() {
        server.stop(0);
        threads.close();
    }
}
