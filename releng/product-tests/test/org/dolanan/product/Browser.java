package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A headless Chromium that emulates a 360-pixel phone, driven through its WebDriver. It can reach only loopback. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("dolanan.patience", 60));
    private static final Gson GSON = new Gson();

    private final HttpClient http = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .build();
    private final Process driver;
    private String session;

    Browser() throws IOException {
        driver = new ProcessBuilder("chromedriver", "--port=0")
                .redirectErrorStream(true)
                .start();
        Pattern started = Pattern.compile("successfully on port (\\d+)");
        String port = driver.inputReader()
                .lines()
                .flatMap(line -> started.matcher(line).results())
                .findFirst()
                .orElseThrow()
                .group(1);
        session = "http://127.0.0.1:" + port + "/session";
        Map<String, Object> options = Map.of(
                "args",
                        List.of(
                                "--headless",
                                "--no-sandbox",
                                "--disable-gpu",
                                "--disable-dev-shm-usage",
                                "--no-proxy-server",
                                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
                "mobileEmulation",
                        Map.of("deviceMetrics", Map.of("width", 360, "height", 640, "pixelRatio", 2, "touch", true)));
        session += "/"
                + call(
                                "",
                                Map.of(
                                        "capabilities",
                                        Map.of(
                                                "alwaysMatch",
                                                Map.of(
                                                        "goog:chromeOptions",
                                                        options,
                                                        "goog:loggingPrefs",
                                                        Map.of("browser", "SEVERE"),
                                                        "unhandledPromptBehavior",
                                                        "accept"))))
                        .getAsJsonObject()
                        .get("sessionId")
                        .getAsString();
    }

    JsonElement call(String command, Object body) {
        return send(HttpRequest.newBuilder(URI.create(session + command))
                .POST(HttpRequest.BodyPublishers.ofString(GSON.toJson(body))));
    }

    /** Says yes to the question that the page is about to ask. */
    void confirm() {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (catchThrowable(() -> call("/alert/accept", Map.of())) != null) {
            assertThat(deadline - System.nanoTime()).as("a question").isPositive();
            Workbench.pause(20);
        }
    }

    private JsonElement send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> answer =
                    http.send(request.timeout(PATIENCE).build(), HttpResponse.BodyHandlers.ofString());
            assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
            return JsonParser.parseString(answer.body()).getAsJsonObject().get("value");
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Opens a page in the present tab. What the page before it logged as it was left is dropped. */
    void open(String address) {
        call("/url", Map.of("url", address));
        errors();
    }

    /** Opens a page in a window of its own, and answers with that window's handle. */
    String openWindow(String address) {
        String handle = call("/window/new", Map.of("type", "window"))
                .getAsJsonObject()
                .get("handle")
                .getAsString();
        switchTo(handle);
        open(address);
        return handle;
    }

    void switchTo(String handle) {
        call("/window", Map.of("handle", handle));
    }

    void closeWindow() {
        switchTo(send(HttpRequest.newBuilder(URI.create(session + "/window")).DELETE())
                .getAsJsonArray()
                .get(0)
                .getAsString());
    }

    /** The value of an expression, in which {@code arguments} holds the given values. */
    JsonElement evaluate(String expression, Object... arguments) {
        return call("/execute/sync", Map.of("script", "return " + expression, "args", arguments));
    }

    /** What the elements that a selector finds say, to the eye or else to a screen reader. */
    List<String> texts(String selector) {
        return evaluate(
                        "Array.from(document.querySelectorAll(arguments[0]), e => e.getAttribute('aria-label') || e.textContent)",
                        selector)
                .getAsJsonArray()
                .asList()
                .stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    /** Waits for an element whose words match a pattern somewhere, and answers with them. */
    String await(String selector, String pattern) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            Optional<String> found = texts(selector).stream()
                    .filter(Pattern.compile(pattern).asPredicate())
                    .findFirst();
            if (found.isPresent()) {
                return found.get();
            }
            assertThat(deadline - System.nanoTime())
                    .as(() -> pattern + " in " + texts(selector) + errors())
                    .isPositive();
            Workbench.pause(20);
        }
    }

    /** Touches the screen where an element with these words is. */
    void tap(String selector, String words) {
        await(selector, Pattern.quote(words));
        JsonArray centre = evaluate("""
                Array.from(document.querySelectorAll(arguments[0])).filter(e => (e.getAttribute('aria-label') || e.textContent).includes(arguments[1]))
                    .map(e => (e.querySelector('.target') || e).getBoundingClientRect()).map(b => [b.x + b.width / 2, b.y + b.height / 2])[0]""", selector, words).getAsJsonArray();
        call(
                "/goog/cdp/execute",
                Map.of(
                        "cmd",
                        "Input.dispatchTouchEvent",
                        "params",
                        Map.of(
                                "type",
                                "touchStart",
                                "touchPoints",
                                List.of(Map.of("x", centre.get(0), "y", centre.get(1))))));
        call(
                "/goog/cdp/execute",
                Map.of(
                        "cmd",
                        "Input.dispatchTouchEvent",
                        "params",
                        Map.of("type", "touchEnd", "touchPoints", List.of())));
    }

    /** Presses keys, each given as WebDriver's character for it. */
    void press(String keys) {
        List<Map<String, String>> actions = keys.chars()
                .mapToObj(Character::toString)
                .flatMap(key -> Stream.of("keyDown", "keyUp").map(type -> Map.of("type", type, "value", key)))
                .toList();
        call("/actions", Map.of("actions", List.of(Map.of("type", "key", "id", "keyboard", "actions", actions))));
    }

    /** What the console has complained of since the last call, breaches of the page's policy included. */
    List<String> errors() {
        return call("/se/log", Map.of("type", "browser")).getAsJsonArray().asList().stream()
                .map(entry -> entry.getAsJsonObject().get("message").getAsString())
                .toList();
    }

    @Override
    public void close() {
        try {
            send(HttpRequest.newBuilder(URI.create(session)).DELETE());
        } finally {
            driver.descendants().forEach(ProcessHandle::destroyForcibly);
            driver.destroyForcibly();
        }
    }
}
