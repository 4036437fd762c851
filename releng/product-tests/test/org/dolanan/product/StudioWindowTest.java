package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudioWindowTest {
    @TempDir
    Path home;

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void awaitPits(Workbench window, int pits, int seeds) {
        window.until(
                pits + " pits of " + seeds,
                () -> window.all("button Near pit \\d+, " + seeds + " seeds").size() == pits);
    }

    @Test
    void aFileEditedFromOutsideChangesTheBoardAndABrokenOneLeavesIt() throws Exception {
        Product product = new Product(home);
        Path file = home.resolve("variants/my-javanese.toml");
        try (Workbench window = new Workbench(product, "open", "dakon/javanese")) {
            window.click("button Make a variant");
            window.await("text Dakon · My Javanese");
            awaitPits(window, 7, 7);

            String nine =
                    "# ours\nname = \"Sembilan & Co\"\nextends = \"dakon/javanese\"\n\n[options]\npits = 9  # long\nseeds = 9\n";
            Files.writeString(file, nine);
            awaitPits(window, 9, 9);
            window.await("text Dakon · Sembilan & Co .*\\* Each of two players has a store and a row of 9 pits");
            window.click("button Play it");
            window.await("tab Dakon · Sembilan & Co");
            window.await("button Sembilan & Co \\(yours\\)");
            window.press("F9");

            Files.writeString(file, nine.replace("seeds", "seds"));
            window.await("text my-javanese.toml:7:1: There is no option seds. Did you mean seeds\\?");
            awaitPits(window, 9, 9);
            Files.writeString(file, nine);
            window.await("label Saved in");

            window.click(window.field("Pits"));
            window.press("Down");
            awaitPits(window, 8, 9);
            assertThat(read(file)).isEqualTo(nine.replace("pits = 9", "pits = 8"));
            window.press("F8");
            window.await("tab Dakon · Sembilan & Co");
            awaitPits(window, 9, 9);
        }
    }

    @Test
    void theTextIsCompletedSavedUndoneAndChecked() throws Exception {
        Product product = new Product(home);
        Path file = home.resolve("variants/my-kalah.toml");
        try (Workbench window = new Workbench(product, "open", "dakon/kalah")) {
            window.click("button Make a variant");
            window.await("text Dakon · My Kalah");
            window.click("tab Text");
            window.click("text name = ");
            window.press("ctrl+End");
            window.type("direc");
            window.press("ctrl+space");
            window.await("text name = .*direction = $");
            window.type("\"cl");
            window.press("ctrl+space");
            window.await("label Not saved");
            window.press("ctrl+s");
            window.until("the saved option", () -> read(file).endsWith("direction = \"clockwise\""));
            window.await("text Dakon · My Kalah .*\\* .* clockwise");
            window.type(" oops");
            window.await("text my-kalah.toml:5:");
            window.press("ctrl+z");
            window.until("the undone slip", () -> !window.shows("text name = .*oops"));
            window.click("button Check");
            window.await("text No problem found in 30 random games");
        }
    }

    @Test
    void aRuleIsBuiltCountedShownAndSwitchedOff() throws Exception {
        Path file = home.resolve("variants/my-kalah.toml");
        try (Workbench window = new Workbench(new Product(home).with("animation", "off"), "open", "dakon/kalah")) {
            window.click("button Make a variant");
            window.await("text Dakon · My Kalah");
            window.click("button Set it up on the board");
            window.await("button Add a seed");
            window.click(window.last("button .* pit 2, 4 seeds"));
            window.await("button .* pit 2, 5 seeds");
            window.click("button OK");
            window.until("the start", () -> read(file).matches("(?s).*start = \"(4,)*(0,4,)?5,.*"));

            window.click("tab Rules");
            window.click("button Add a rule");
            window.await("label Add an action");
            window.type("Big hand\t\t");
            window.type("lifted > 5");
            window.click("button Add an action");
            Workbench.pause(500);
            window.press("Up", "Return");
            window.await(
                    "label Big hand: When your move has ended, if the number of seeds that you first lifted is more than 5, then the game ends as it stands");
            window.click("button OK");
            window.await("label Fired in \\d+ of 300 random games");
            window.click("button Show me");
            window.await("label Result: ");

            window.click("button Ready rules");
            window.click("button Five plays again");
            window.await("text Dakon · My Kalah .*\\* Five plays again: When");
            window.click("button Big hand");
            window.await("label Switched off");
            assertThat(read(file)).contains("if = \"lifted > 5\"", "off = true");
        }
    }
}
