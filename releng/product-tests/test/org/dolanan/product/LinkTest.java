package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Whole games by link, in a real browser the size of a phone. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LinkTest {
    private static final String CHOICES = "#board [role=button]";
    private static final String TAB = "\uE004";
    private static final String ENTER = "\uE007";
    private static final String RIGHT = "\uE014";

    private Browser browser;

    @TempDir
    Path home;

    @BeforeAll
    void openBrowser() throws IOException {
        browser = new Browser();
    }

    @AfterAll
    void closeBrowser() {
        browser.close();
    }

    private String inWindow(String handle, String selector, String pattern) {
        browser.switchTo(handle);
        return browser.await(selector, pattern);
    }

    @Test
    void dakonIsPlayedToItsEndThroughAReloadAndThenAgain() throws Exception {
        Path variant = Files.writeString(home.resolve("small.toml"), """
                name = "<img src=x onerror=alert(1)> & co"
                extends = "dakon/adil"
                [options]
                pits = 3
                seeds = 2
                """);
        try (Served served =
                new Served(new Product(home), variant.toString(), "--players", "Guest, easy", "--seed", "1")) {
            browser.open(served.links.get(0));
            browser.await("h1", "^Dakon · <img src=x onerror=alert\\(1\\)> & co$");
            browser.await("#rules li", "(?i)nembak");
            assertThat(browser.evaluate("[document.images.length, document.documentElement.scrollWidth]")
                            .toString())
                    .isEqualTo("[0,360]");
            int taps = 0;
            while (browser.await("#status", "Your turn|win|draw").equals("Your turn")) {
                int moves = browser.texts("#moves li").size();
                // A tap during an animation only ends it, so this taps until a move is made.
                served.until("a move", () -> {
                    browser.texts(CHOICES).stream()
                            .filter(label -> label.matches("Near pit \\d, [1-9].*"))
                            .findFirst()
                            .ifPresent(pit -> browser.tap(CHOICES, pit.substring(0, 10)));
                    return browser.texts("#moves li").size() > moves;
                });
                if (++taps == 2) {
                    List<String> before = browser.texts("#moves li");
                    assertThat(browser.errors()).isEmpty();
                    browser.open(served.links.get(0));
                    browser.await("#moves li", "");
                    assertThat(browser.texts("#moves li")).startsWith(before.toArray(String[]::new));
                }
            }
            assertThat(taps).isGreaterThan(2);
            served.until("the saved end", () -> served.saved().get("over").getAsBoolean());
            assertThat(served.saved().get("players").toString()).isEqualTo("[\"human\",\"easy\"]");
            assertThat(new Product(home)
                            .ok("replay", served.save.toString(), "--json")
                            .json()
                            .get("over")
                            .getAsBoolean())
                    .isTrue();

            browser.tap("button", "Rematch");
            browser.await("#status", "Your turn");
            browser.await("#note", "Wins so far: You .\\d., Computer · Easy .\\d.");
            assertThat(browser.texts("#moves li")).isEmpty();
            assertThat(home.resolve("served-2.dolanan")).exists();
            assertThat(served.saved().get("over").getAsBoolean()).isTrue();
            assertThat(browser.errors()).isEmpty();
            served.process.destroy();
            browser.await("#remark", "closed this invitation");
        }
    }

    @Test
    void twoGuestsPlayConnectFourByKeyboardAndAgreeOnAnUndo() throws Exception {
        Product product = new Product(home);
        product.ok("mods", "install", "connectfour", "--yes");
        try (Served served = new Served(product, "connectfour")) {
            String watcher = browser.openWindow(served.watch);
            String second = browser.openWindow(served.links.get(1));
            browser.await("#status", "Waiting for Player 1");
            browser.press(TAB + RIGHT + ENTER);
            String first = browser.openWindow(served.links.get(0));
            browser.await("#status", "Your turn");
            browser.press(TAB + ENTER);
            served.awaitMoves("1");

            browser.tap("button", "Ask to undo");
            inWindow(second, "#status", "Player 1 asks to take back");
            browser.tap("button", "Refuse");
            inWindow(first, "button", "Ask to undo");
            assertThat(served.saved().get("moves").getAsString()).isEqualTo("1");
            browser.tap("button", "Ask to undo");
            inWindow(second, "button", "Agree");
            browser.tap("button", "Agree");
            served.awaitMoves("");

            for (int move = 0; move < 7; move++) {
                int made = move;
                inWindow(move % 2 == 0 ? first : second, "#status", "Your turn");
                served.until("move " + move, () -> {
                    browser.evaluate("document.querySelector('#board [tabindex=\"0\"]').focus()");
                    browser.press(ENTER);
                    return browser.texts("#moves li").size() > made;
                });
            }
            served.awaitMoves("1 2 1 2 1 2 1");
            inWindow(first, "#status", "You win!");
            inWindow(second, "#status", "Player 1 wins");
            inWindow(watcher, "#status", "Player 1 wins");
            assertThat(browser.texts("#buttons button")).isEmpty();
            assertThat(browser.texts("#moves li")).hasSize(7);
            for (String window : List.of(first, second, watcher)) {
                browser.switchTo(window);
                browser.closeWindow();
            }
        }
    }

    @Test
    void nobodySeesAnotherHandOrTheDice() throws Exception {
        Path mod = Files.createDirectories(home.resolve("cards/META-INF")).getParent();
        Files.writeString(
                Files.createDirectories(mod.resolve("src/cards")).resolve("Cards.java"),
                Files.readString(Path.of("../../bundles/org.dolanan.core/test/org/dolanan/core/Cards.java"))
                        .replace("package org.dolanan.core;", "package cards;"));
        Files.writeString(mod.resolve(JarFile.MANIFEST_NAME), """
                Bundle-ManifestVersion: 2
                Bundle-SymbolicName: cards;singleton:=true
                Bundle-Version: 1.0.0
                Import-Package: org.dolanan.api.option,org.dolanan.api.rules,org.dolanan.api.text
                """);
        Files.writeString(
                mod.resolve("plugin.xml"),
                "<plugin><extension point='org.dolanan.api.rules'><game id='cards' name='Cards' class='cards.Cards'/></extension></plugin>");
        Product product = new Product(home);
        product.ok("pack", "cards");
        product.ok("mods", "install", "cards.jar", "--yes");
        try (Served served = new Served(product, "cards", "--seed", "5")) {
            List<String> windows = Stream.of(served.links.get(0), served.links.get(1), served.watch)
                    .map(browser::openWindow)
                    .toList();
            for (int move = 0; move < 4; move++) {
                String position = served.saved().get("position").getAsString();
                List<String> cards = Pattern.compile("\\d{3}")
                        .matcher(position)
                        .results()
                        .limit(4)
                        .map(MatchResult::group)
                        .toList();
                String laid = position.split("/")[1];
                for (int viewer = 0; viewer < 3; viewer++) {
                    inWindow(windows.get(viewer), "#board text", Pattern.quote("/" + laid + "/"));
                    String shown = String.join(
                                    " ", browser.texts("#board text, #board [aria-label], #moves li, #spoken"))
                            .replaceAll("\\p{XDigit}{16}", "");
                    assertThat(String.join("", browser.texts("#board")) + browser.evaluate("document.body.textContent"))
                            .doesNotContain(position.split("/")[2]);
                    for (int card = 0; card < 4; card++) {
                        assertThat(shown.contains(cards.get(card)))
                                .as("viewer %d, card %d of %s, in %s", viewer, card, position, shown)
                                .isEqualTo(card / 2 == viewer);
                    }
                }
                browser.switchTo(windows.get(move % 2));
                served.until("a card", () -> {
                    if (browser.texts(CHOICES).contains(cards.get(2 * (laid.length() / 5 % 2)))) {
                        browser.tap(CHOICES, cards.get(2 * (laid.length() / 5 % 2)));
                    }
                    Workbench.pause(200);
                    return !served.saved().get("position").getAsString().equals(position);
                });
            }
            assertThat(served.saved().get("over").getAsBoolean()).isTrue();
            windows.forEach(window -> {
                browser.switchTo(window);
                browser.closeWindow();
            });
        }
    }

    @Test
    void anotherOriginCanNeitherReadNorMove() throws Exception {
        try (Served served = new Served(new Product(home), "dakon/kalah");
                LoopbackSite other = new LoopbackSite()) {
            other.files.put("page.html", "<!doctype html><p>Another page".getBytes(StandardCharsets.UTF_8));
            browser.open(served.links.get(0));
            browser.await("#status", "Your turn");
            assertThat(browser.evaluate(
                                    "(document.body.append(Object.assign(document.createElement('script'), {textContent: 'window.ran = 1'})), window.ran || 0)")
                            .getAsInt())
                    .isZero();
            assertThat(browser.errors()).anyMatch(error -> error.contains("Content Security Policy"));

            browser.open(other.address() + "/page.html");
            assertThat(browser.evaluate(
                                    "fetch(arguments[0] + '/act', {method: 'POST', body: 'resign'}).then(() => 'read', () => 'refused')",
                                    served.links.get(0))
                            .getAsString())
                    .isEqualTo("refused");
            assertThat(browser.errors()).anyMatch(error -> error.contains("403") || error.contains("CORS"));
            browser.open(served.links.get(0));
            browser.await("#status", "Your turn");
        }
    }

    @Test
    void theWindowInvitesSeesItsGuestAndStopsListening() throws Exception {
        Product product = new Product(home).with("animation", "off");
        try (Workbench window = new Workbench(product, "open", "dakon/kalah")) {
            window.awaitBoard();
            window.click("button Invite a friend");
            while (!window.field("Network").label().startsWith("This computer only")) {
                Workbench.Thing home = window.field("Network");
                window.pick(home, "Down");
                window.until(
                        "the next network",
                        () -> !window.field("Network").label().equals(home.label()));
            }
            window.click("button Make the link");
            String link = window.await("field http://127").label();
            browser.open(link);
            window.click("button Back to the game");
            window.await("label Your friend is here");

            window.click("button Near pit 1");
            browser.await("#status", "Your turn");
            browser.await("#moves li", "^Host · pit 1");
            browser.await("#board [aria-label]", "Far pit 5, 5 seeds");
            window.until("the guest's move", () -> {
                browser.tap(CHOICES, "Near pit 6");
                Workbench.pause(200);
                return window.shows("button Move 2: Guest · pit 6");
            });
            browser.tap("button", "Ask to undo");
            window.click("button Agree");
            window.until("the undo", () -> product.saved("moves").equals("1"));

            browser.tap("button", "Resign");
            browser.confirm();
            window.await("label Result: You win!");
            browser.tap("button", "Rematch");
            window.click("button Agree");
            browser.await("#status", "Waiting for Host");
            window.click("button Invitation");
            window.click("button Close the invitation");
            browser.await("#remark", "closed this invitation");
            window.until(
                    "the port to close",
                    () -> catchThrowable(() ->
                                    new Socket("127.0.0.1", URI.create(link).getPort()).close())
                            instanceof ConnectException);
        }
    }
}
