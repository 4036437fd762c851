package org.dolanan.product;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabWindowTest {
    @TempDir
    Path home;

    private static void awaitTool(Workbench window, String name) {
        window.until(
                name + " with the focus",
                () -> window.all("field " + name).stream().anyMatch(Workbench.Thing::focused));
    }

    @Test
    void theToolsRunOnTheEditedVariantFromTheKeyboard() throws Exception {
        Path file = Files.createDirectories(home.resolve("variants")).resolve("small.toml");
        String small = "name = \"Small & Co\"\nextends = \"dakon/kalah\"\n[options]\npits = 3\nseeds = 2\n";
        Files.writeString(file, small);
        try (Workbench window = new Workbench(new Product(home), "open", "dakon/kalah")) {
            window.awaitBoard();
            window.press("ctrl+r");
            window.await("label Dakon · Small & Co, as it stands");
            awaitTool(window, "Balance report");
            window.press("Tab", "Tab", "Down", "Down", "shift+Tab", "space");
            window.await("label (Playing|Searching)");
            window.press("space");
            window.await("label Cancelled");
            window.press("Tab", "Home", "shift+Tab", "space");
            window.await("button Verdict$");
            window.await("button Random play: Small & Co \\d+% .*, Kalah \\d+%");

            window.press("ctrl+r");
            awaitTool(window, "Balance report");
            window.press("Down", "Tab", "space");
            window.await("button Player medium, Wins \\d+");

            window.press("ctrl+r");
            awaitTool(window, "Tournament");
            window.press("Down", "Tab", "space");
            window.await("button With best play on both sides, .* That is proven");

            window.press("ctrl+r");
            awaitTool(window, "Solve");
            window.press("Down", "Tab", "Tab", "Home", "shift+Tab", "space");
            window.await("button [\\d,.]+ random games a second");
            window.press("Tab", "Tab", "Tab", "Tab", "Down", "Down", "Return");
            window.await("label Copied");

            window.press("ctrl+r");
            awaitTool(window, "Speed");
            window.press("Down", "Tab", "Tab", "Home");
            window.click("button Make it fair");
            window.click("button Change extra-turn = false, Verdict proven draw");
            window.until("the applied row", () -> read(file).contains("extra-turn = false"));

            Files.writeString(file, small.replace("seeds = 2", "seeds = 9"));
            window.await("label The rules have changed since this result");
            Files.writeString(file, small.replace("seeds", "seds"));
            window.await("label Mend the variant’s problems first");
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
