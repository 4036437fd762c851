package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzleWindowTest {
    @TempDir
    Path home;

    private Product product;

    @BeforeEach
    void makeHome() {
        product = new Product(home);
    }

    /** What the rules say, so that the window can be held to it. */
    private JsonObject play(String variant, String... more) throws Exception {
        List<String> line = new ArrayList<>(List.of("play", variant, "--seed", "5", "--json"));
        line.addAll(List.of(more));
        return product.run(line.toArray(String[]::new)).json();
    }

    private static List<String> moves(JsonObject game) {
        return game.getAsJsonArray("moves").asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    private void assertAutosaveReplays() throws Exception {
        assertThat(product.run("replay", product.autosaveFile().orElseThrow().toString())
                        .code())
                .isZero();
    }

    @Test
    void fruitIsSwappedByDragAndByClicksAndClicksInACascadeDoNoHarm() throws Exception {
        JsonObject expected = play("fruitcrush/classic", "--players", "random", "--max-moves", "2");
        String[] first = moves(expected).get(0).split("-");
        String[] second = moves(expected).get(1).split("-");
        product.with("animation", "slow");
        try (Workbench window = new Workbench(product, "open", "fruitcrush/classic", "--seed", "5")) {
            window.awaitBoard();
            Workbench.Thing from = window.await("button " + first[0] + ",");
            Workbench.Thing to = window.await("button " + first[1] + ",");
            window.point(from);
            window.screen.xdotool(
                    "mousedown",
                    "1",
                    "mousemove",
                    to.center()[0],
                    to.center()[1],
                    "mouseup",
                    "1",
                    "sleep",
                    "0.1",
                    "click",
                    "1");
            window.until(
                    "the dragged swap",
                    () -> product.saved("moves").equals(moves(expected).get(0)));
            // A click on the table ends what is left of the animation, and any selection.
            Workbench.Thing board = window.await("canvas .* board$");
            window.screen.xdotool(
                    "mousemove", Integer.toString(board.x() + 3), Integer.toString(board.y() + 3), "click", "1");
            window.click("button " + second[0] + ",");
            window.click("button " + second[1] + ",");
            window.until(
                    "the clicked swap",
                    () -> product.saved("position")
                            .equals(expected.get("position").getAsString()));
            window.await(String.format(
                    Locale.US,
                    "label Score: %,d$",
                    expected.getAsJsonArray("scores").get(0).getAsInt()));
        }
    }

    @Test
    void aSlidingPuzzleIsSolvedByClicksThatDoNotWaitForTheTilesAndKeepsAPhotoThatWasMoved() throws Exception {
        List<String> solution = moves(play("slide/3x3", "--players", "best"));
        Path photo = home.resolve("photo.png");
        ImageIO.write(new BufferedImage(300, 200, BufferedImage.TYPE_INT_RGB), "png", photo.toFile());
        Files.writeString(home.resolve("notes.png"), "not a picture");
        product.with("animation", "slow");
        try (Workbench window = new Workbench(product, "open", "slide/3x3", "--seed", "5")) {
            window.awaitBoard();
            choosePicture(window, home.resolve("notes.png"));
            window.await("label .*notes.png is not a picture");
            window.click("button Dismiss");
            window.awaitBoard();
            choosePicture(window, photo);
            window.until(
                    "the photo in the save",
                    () -> product.autosave().get("pictures").toString().matches(".*\"[0-9a-f]{24}\".*"));
            Files.delete(photo);
            for (int i = 0; i < solution.size(); i++) {
                window.click("button Tile " + solution.get(i) + ",");
                window.await("label Moves: " + (i + 1) + "$");
            }
            window.await("label Result: Well done");
            window.await("label The whole picture");
            window.await("label New record: .*fewest moves");
            window.until(
                    "the finished game in the autosave",
                    () -> product.saved("over").equals("true"));
        }
        try (Workbench window = new Workbench(product)) {
            window.await("label The whole picture");
            window.press("ctrl+comma");
            window.await("field Your own picture");
        }
    }

    /** The path is pasted, because GTK's own completion garbles fast typing. */
    private static void choosePicture(Workbench window, Path file) throws Exception {
        window.screen.copy(file.toString());
        window.press("ctrl+shift+p");
        window.screen.xdotool(
                "search", "--sync", "--onlyvisible", "--name", "Use my photo", "windowactivate", "--sync");
        Workbench.pause(500);
        window.screen.xdotool("key", "ctrl+l", "sleep", "0.5", "key", "ctrl+v", "sleep", "1", "key", "Return");
    }

    @Test
    void popStarPreviewsAGroupAndAClickWhileStarsPopOnlySkips() throws Exception {
        JsonObject expected = play("popstar/classic", "--players", "random", "--max-moves", "3");
        product.with("animation", "slow");
        try (Workbench window = new Workbench(product, "open", "popstar/classic", "--seed", "5")) {
            window.awaitBoard();
            List<String> played = new ArrayList<>();
            for (String move : moves(expected)) {
                Workbench.Thing star = window.await("button " + move + ",.*group of");
                window.point(star);
                window.await("label \\d+ .*stars.*\\d+ points");
                window.screen.xdotool("click", "--repeat", "2", "--delay", "40", "1");
                played.add(move);
                window.until("the move " + move, () -> product.saved("moves").equals(String.join(" ", played)));
            }
            assertThat(product.saved("position"))
                    .isEqualTo(expected.get("position").getAsString());
        }
    }

    @Test
    void blocksFollowTheKeysPauseWithoutTheFocusAndReplayExactly() throws Exception {
        product.with("keys/blocks/left", "A");
        try (Workbench window = new Workbench(product, "open", "blocks/marathon", "--seed", "5")) {
            window.awaitBoard();
            window.await("label Falling ");
            window.screen.xdotool("keydown", "a");
            window.await("label Falling \\w, column 1,");
            window.click("field $");
            window.await("label Paused");
            window.screen.xdotool("keyup", "a");
            window.until(
                    "the paused game in the autosave",
                    () -> product.saved("moves").contains("=left"));
            window.click("button Resume");
            window.await("label Starting in");
            window.until("play going on", () -> !window.shows("label Starting in"));
            window.press("Right");
            window.await("label Falling \\w, column 2,");
            window.press("p");
            window.await("label Paused");
            window.until("the key in the autosave", () -> product.saved("moves").contains("+right"));
            assertThat(product.saved("moves").replaceFirst(".*\\+right", ""))
                    .as("the held key was let go")
                    .doesNotContain("left");
            window.press("p");
            window.until("the end", () -> {
                window.press("space");
                return window.shows("label Result: Game over");
            });
            String score = window.all("label Score: ").get(0).label();
            window.until(
                    "the finished game in the autosave",
                    () -> product.saved("over").equals("true"));
            assertAutosaveReplays();
            window.click("button Replay");
            window.await("button Stop");
            window.await("label Result: Game over");
            assertThat(window.all("label Score: "))
                    .extracting(Workbench.Thing::label)
                    .containsOnly(score);
        }
    }
}
