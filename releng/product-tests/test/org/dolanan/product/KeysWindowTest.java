package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keys are pressed by their X11 codes, which name a place on the keyboard and not a letter. */
class KeysWindowTest {
    private static final String THIRD_DIGIT = "12";
    private static final String PLACE_OF_Z = "52";
    private static final String PLACE_OF_P = "33";

    @TempDir
    Path home;

    @Test
    void theDigitRowPlaysOnAzertyAndLettersWorkWithOnlyARussianLayout() throws Exception {
        Product product = new Product(home).with("animation", "off", "player/dakon/2", "human");
        try (Workbench window = new Workbench(product, "open", "dakon/kalah")) {
            window.awaitBoard();
            // The first key of a session resets the layout of the device that xdotool types on.
            window.press("Right");
            window.screen.setLayout("fr");
            window.press(THIRD_DIGIT);
            window.await("button Move 1: Player 1 · pit 3");

            window.screen.setLayout("ru");
            window.press("ctrl+" + PLACE_OF_Z);
            window.await("button Move 1, taken back");

            String pit = window.await("button Near pit 2,").label();
            assertThat(window.ask("press " + pit))
                    .as("a screen reader's way to press")
                    .isEqualTo("AXPress");
            window.await("button Move 1: Player 1 · pit 2");

            window.click("button Falling Blocks");
            window.await("canvas Falling Blocks");
            window.awaitBoard();
            window.press(PLACE_OF_P);
            window.await("label Paused");
        }
    }

    @Test
    void shortcutsWorkAfterTheFocusedButtonWentWhileTheWindowWasAway() throws Exception {
        Product product = new Product(home).withMods(ModJar.race("1.0.0"));
        try (Workbench window = new Workbench(product)) {
            window.await("button Play Race");
            window.press("F4");
            window.click("button Race");
            window.click("button Disable");
            window.until(
                    "the keyboard on Enable",
                    () -> window.await("button Enable").focused());

            String id = window.screen.xdotool("getactivewindow");
            window.screen.xdotool("windowminimize", "--sync", id);
            window.until(
                    "the window in the background",
                    () -> !window.await("window Dolanan").focused());
            product.ok("mods", "remove", ModJar.ID);
            window.until("no button to enable it", () -> !window.shows("button Enable"));
            window.screen.xdotool("windowactivate", "--sync", id);

            window.press("F8");
            window.await("button Play Dakon");
        }
    }

    @Test
    void aMenuPausesARealTimeGameAndLetsGoOfItsKeys() throws Exception {
        Product product = new Product(home);
        try (Workbench window = new Workbench(product, "open", "blocks/classic")) {
            window.awaitBoard();
            window.screen.xdotool("keydown", "Left");
            window.until("the held key", () -> product.saved("moves").contains("=left"));
            window.press("F10");
            window.await("label Paused");
            window.screen.xdotool("keyup", "Left", "key", "Escape");
            window.click("button Resume");
            window.until("ticks with no key held", () -> product.saved("moves").matches(".* \\.\\*\\d+"));
        }
    }
}
