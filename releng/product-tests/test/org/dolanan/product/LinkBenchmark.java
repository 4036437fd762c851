package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How soon one guest's move is on another's screen, both in Chromium on loopback. */
class LinkBenchmark {
    private static final int WARM_UP = 8;
    private static final int MOVES = 30;

    /** Notes the time of the first picture to be painted once it is asked to look. */
    private static final String LOOK = """
            (window.seen = 0, new MutationObserver((changes, observer) => {
                observer.disconnect();
                requestAnimationFrame(() => setTimeout(() => window.seen = Date.now()));
            }).observe(document.getElementById('board'), {childList: true}), 0)""";

    private static final String CLICK = """
            (time => (Array.from(document.querySelectorAll('#board [role=button]')).find(e => e.getAttribute('aria-label').startsWith(arguments[0]))
                .dispatchEvent(new MouseEvent('click', {bubbles: true})), time))(Date.now())""";

    @TempDir
    Path home;

    @Test
    void aMoveReachesTheOtherScreen() throws Exception {
        try (Served served = new Served(new Product(home), "dakon/oware");
                Browser browser = new Browser()) {
            List<String> windows =
                    served.links.stream().map(browser::openWindow).toList();
            JsonObject game = new Product(home)
                    .ok(
                            "play",
                            "dakon/oware",
                            "--players",
                            "random,random",
                            "--seed",
                            "2",
                            "--max-moves",
                            Integer.toString(WARM_UP + MOVES),
                            "--json")
                    .json();
            List<Long> millis = new ArrayList<>();
            for (JsonElement move : game.getAsJsonArray("moves")) {
                Workbench.pause(3500);
                browser.switchTo(windows.get(1 - millis.size() % 2));
                browser.evaluate(LOOK);
                browser.switchTo(windows.get(millis.size() % 2));
                long clicked = browser.evaluate(CLICK, "Near pit " + move.getAsString())
                        .getAsLong();
                Workbench.pause(500);
                browser.switchTo(windows.get(1 - millis.size() % 2));
                served.until(
                        "the picture", () -> browser.evaluate("window.seen").getAsLong() > 0);
                millis.add(browser.evaluate("window.seen").getAsLong() - clicked);
            }
            assertThat(browser.texts("#moves li")).hasSize(WARM_UP + MOVES);
            List<Long> warm = millis.stream().skip(WARM_UP).sorted().toList();
            System.out.printf(
                    "BENCH a move reaches the other screen: the first in %d ms; of %d later ones, the median in %d ms and the slowest in %d ms%n",
                    millis.get(0), MOVES, warm.get(MOVES / 2), warm.get(MOVES - 1));
        }
    }
}
