package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DakonWindowTest {
    private static final String FILLED_PIT = "button Near pit \\d+, [1-9]";

    @TempDir
    Path home;

    @Test
    void aNewcomerClicksACardAndPlaysAWholeGameByClickingPits() throws Exception {
        Product product = new Product(home).with("animation", "fast");
        try (Workbench window = new Workbench(product)) {
            window.click("button Play Dakon");
            window.awaitBoard();
            int clicks = 0;
            while (!window.await("label (Your turn|Result: )").label().startsWith("Result")) {
                String before = product.saved("moves");
                window.click(FILLED_PIT);
                window.until(
                        "the move in the autosave",
                        () -> !product.saved("moves").equals(before));
                window.until(
                        "the move being shown",
                        () -> window.shows("button Move " + (before.isEmpty() ? 1 : played(before) + 1) + ":"));
                clicks++;
            }
            assertThat(clicks).isPositive();
            window.await("button Play again");
            window.until(
                    "the finished game in the autosave",
                    () -> product.saved("over").equals("true"));
            JsonArray scores = product.run(
                            "replay", product.autosaveFile().orElseThrow().toString(), "--json")
                    .json()
                    .getAsJsonArray("scores");
            assertThat(scores.get(0).getAsInt() + scores.get(1).getAsInt()).isEqualTo(98);
            window.await("label Score: " + scores.get(0) + " – " + scores.get(1));
            window.click("tab Scores");
            window.await("button Place 1: " + scores.get(0) + " · ");
            window.click("button Play again");
            window.await("label Your turn");
            assertThat(window.all("button Near pit \\d, 7 seeds")).hasSize(7);
            assertThat(window.quit()).isZero();
        }
    }

    private static int played(String moves) {
        return Arrays.stream(moves.split(" "))
                .mapToInt(word -> word.contains("*") ? Integer.parseInt(word.split("\\*")[1]) : 1)
                .sum();
    }

    @Test
    void aGamePlayedByKeyboardIsWhereItWasAfterAKill() throws Exception {
        Product product = new Product(home).with("animation", "off");
        List<String> pits;
        try (Workbench window = new Workbench(product, "open", "dakon/javanese")) {
            window.await("label Your turn");
            window.awaitBoard();
            window.press("Right");
            window.until(
                    "the focus on pit 1",
                    () -> window.await("button Near pit 1,").focused());
            window.press("Return");
            window.await("button Move 1: You · pit 1");
            window.press("Right");
            window.until(
                    "the focus on pit 2",
                    () -> window.await("button Near pit 2,").focused());
            window.press("space");
            window.await("button Move 2: You · pit 2");
            window.press("2");
            window.await("button Move \\d+: Computer");
            window.await("label Your turn");
            pits = board(window);
            String ring = pits.stream()
                    .filter(label -> label.startsWith("Near"))
                    .map(label -> label.replaceAll(".*, (\\d+) seed.*", "$1"))
                    .collect(Collectors.joining(","));
            window.until("the autosave", () -> product.saved("position").matches(ring + ",.* 1"));
            assertThat(product.saved("moves")).startsWith("1 2 2 ");
            window.kill();
        }
        try (Workbench window = new Workbench(product)) {
            window.await("label Your turn");
            assertThat(board(window)).isEqualTo(pits);
            window.await("button Move \\d+: Computer");
        }
    }

    private static List<String> board(Workbench window) {
        List<String> pits = window.all("\\w+ (Near|Far) pit").stream()
                .map(Workbench.Thing::label)
                .toList();
        assertThat(pits).hasSize(14);
        return pits;
    }

    @Test
    void undoRedoTheMoveListHintsRulesAndTheClipboardWork() throws Exception {
        Product product = new Product(home).with("animation", "off", "player/dakon/2", "human");
        try (Workbench window = new Workbench(product, "open", "dakon/kalah")) {
            window.awaitBoard();
            window.await("button Near pit 3, 4");
            window.press("3");
            window.await("button Move 1: Player 1 · pit 3");
            window.press("3");
            window.await("label Pit 3 is empty");
            window.press("1");
            window.await("button Move 2: Player 1 · pit 1");
            window.click("button Undo");
            window.await("button Move 2, taken back");
            window.press("ctrl+y");
            window.await("button Move 2: ");
            window.click("button Start");
            window.await("button Near pit 3, 4");
            window.click("button Move 1");
            window.await("\\w+ Near pit 4, 5");
            window.click("button Hint");
            window.await("label Hint: pit \\d");
            window.press("ctrl+shift+c");
            window.await("label The position is on the clipboard");
            window.press("ctrl+shift+v");
            window.until("a second tab", () -> window.all("tab Dakon · Kalah").size() == 2);
            window.until("a game without moves", () -> !window.shows("button Move "));
            window.await("button Near pit 3, 0 seeds");
            window.await("label Near store, 1 seed");
            window.click("tab Rules");
            window.await("text Dakon · Kalah .*6 pits");
        }
    }

    @Test
    void theNewGameFormRefusesABadPositionAndThenStartsWithOtherOptions() throws Exception {
        Product product = new Product(home);
        try (Workbench window = new Workbench(product, "open", "dakon/kalah")) {
            window.awaitBoard();
            window.press("ctrl+n");
            window.await("window New game");
            window.click("button Rules and deal");
            window.click(window.field("Position"));
            window.type("1,2,3");
            window.press("Return");
            window.await("label That is not a position of dakon/kalah");
            window.press("ctrl+a", "BackSpace");
            window.click(window.field("Seeds"));
            window.press("ctrl+a");
            window.type("9");
            window.press("Return");
            window.until(
                    "nine seeds a pit",
                    () -> window.all("button Near pit \\d, 9 seeds").size() == 6);
            assertThat(window.all("tab Dakon")).hasSize(1);
        }
    }

    @Test
    void undoBringsBackTheGameThatNewGamesReplaced() throws Exception {
        Product product = new Product(home).with("animation", "off", "player/dakon/2", "human");
        try (Workbench window = new Workbench(product, "open", "dakon/kalah")) {
            window.awaitBoard();
            window.press("3");
            window.await("button Move 1: ");
            for (int press = 0; press < 7; press++) {
                String start = window.await("button Start").label();
                window.press("F2");
                window.until(
                        "another game",
                        () -> window.all("button Start").stream()
                                .anyMatch(row -> !row.label().equals(start)));
            }
            window.press("ctrl+z");
            window.await("button Move 1: Player 1 · pit 3");
            assertThat(window.all("tab Dakon")).hasSize(1);
        }
    }

    @Test
    void twoPeopleOpenCongkakBehindACover() throws Exception {
        Product product = new Product(home).with("animation", "off", "player/dakon/2", "human");
        try (Workbench window = new Workbench(product, "open", "dakon/congkak")) {
            for (String player : List.of("Player 1", "Player 2")) {
                window.await("label Pass the device to " + player);
                assertThat(window.shows("\\w+ Near pit")).isFalse();
                window.click("button Show my view");
                window.await("button Near pit 3,");
                if (player.endsWith("2")) {
                    window.await("button Move 1: Player 1 · a secret choice");
                }
                // After these two only player 1 chooses again, so nothing more is secret.
                window.click("button Near pit " + (player.endsWith("1") ? "3," : "5,"));
            }
            window.await("button Move 1: Player 1 · pit 3");
            assertThat(window.shows("label Pass the device")).isFalse();
        }
    }

    @Test
    void aGameIsPickedFromAFileThatNamesNoRules() throws Exception {
        Path file = Files.writeString(
                home.resolve("club.ogn"),
                "[Event \"one\"]\n1. F f 2. B e 3. D b 4. A d 5. E f *\n[Event \"two\"]\n1. A c *");
        try (Workbench window = new Workbench(new Product(home), "open", "slide")) {
            window.awaitBoard();
            window.drop(file);
            window.await("label The file has 2 games");
            window.press("Down", "Return");
            window.await("button Move 2: Player 2 · pit 3");
        }
    }
}
