package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A newcomer's first evening: a lesson, a game between two named people, its review, and the manual. */
class LearnWindowTest {
    @TempDir
    Path home;

    @Test
    void aLessonIsFailedRetriedAndDoneAndThenTheManualOpens() throws Exception {
        try (Workbench window = new Workbench(new Product(home).with("animation", "off"))) {
            window.click("button Learn Dakon, 8 short lessons");
            window.click("button Near pit 1,");
            window.await("label Not quite");
            window.click("button Try again");
            window.await("button Near pit 1, 1 seed");
            window.press("ctrl+t");
            window.await("label Hint: pit 3");
            window.click("button Near pit 3,");
            window.click("button Next lesson");
            window.await("label Lesson 2 of 8");
            window.click("tab Start");
            window.await("button Learn Dakon, 1 of 8 done");

            window.press("shift+F1");
            window.await("text Keys .*F11 .*Full screen");
            window.press("F1");
            window.await("text Playing .*Learning a game");
        }
    }

    @Test
    void twoNamedPeoplePlayResignReviewAndPlayOn() throws Exception {
        Product product = new Product(home)
                .with("animation", "off", "player/dakon/2", "human", "player/dakon/1/name", "Ibu & <b>");
        try (Workbench window = new Workbench(product, "open", "dakon/kalah", "--set", "pits=3", "--set", "seeds=2")) {
            window.await("label Unlike Kalah: .*3 pits");
            window.awaitBoard();
            window.press("ctrl+n");
            window.pick(window.field("Who starts"), "Down");
            window.await("field Player 2$");
            window.click("button Rules and deal");
            Workbench.Thing pits = window.field("Pits");
            window.point(pits);
            window.screen.xdotool("click", "5");
            window.until("the form to scroll", () -> window.field("Pits").y() < pits.y());
            window.click("button OK");
            window.await("label Far pit 1, 2 seeds, owner: Ibu & <b>");
            assertThat(window.all("label Far pit"))
                    .as("the wheel changed nothing")
                    .hasSize(3);

            window.press("1");
            window.await("button Move 1: Player 1 · pit 1");
            window.press("alt+g", "n");
            window.await("label Result: Player 1 wins");
            window.await("label Game over$");
            window.await("label Wins so far: Player 1 .1., Ibu & <b> .0.");
            Workbench.Thing again = window.await("button Play again");
            assertThat(window.all("\\w+ (Near|Far) pit"))
                    .as("the board stays in view")
                    .allMatch(pit -> pit.y() + pit.height() < again.y());

            window.click("button Review");
            window.click("button Move 1 · Player 1 · pit 1. .*Better: pit 2");
            window.click("button Play on from here");
            window.until("a second tab", () -> window.all("tab Dakon · Kalah").size() == 2);
            window.await("button Near pit 1, 2 seeds");
            window.press("ctrl+shift+b");
            window.until("the board alone", () -> !window.shows("tab Moves|button Studio"));
            window.press("ctrl+shift+b");
            window.click("tab Start");
            window.click("button Dakon · Kalah, Today");
            window.await("label Move 0 of 1");
        }
    }
}
