package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandLineTest {
    @TempDir
    Path home;

    private Product product;

    @BeforeEach
    void makeHome() {
        product = new Product(home);
    }

    private void assertRefused(String words, String... arguments) throws Exception {
        Product.Output output = product.run(arguments);
        assertThat(output.code()).isEqualTo(1);
        assertThat(output.out()).isEmpty();
        assertThat(output.err()).hasLineCount(1).contains(words);
    }

    @Test
    void listsAllFiveGamesWithoutProblems() throws Exception {
        JsonObject list = product.run("list", "--json").json();
        assertThat(list.getAsJsonArray("games").asList())
                .extracting(game -> game.getAsJsonObject().get("id").getAsString())
                .containsExactlyInAnyOrder("dakon", "fruitcrush", "slide", "popstar", "blocks");
        assertThat(list.getAsJsonArray("problems")).isEmpty();
        assertThat(list.get("opponents").toString()).contains("alpha-beta", "random");
    }

    @Test
    void playsTheKnownFirstTurnWinAndCountsPaths() throws Exception {
        JsonObject game = product.run("play", "dakon/javanese", "--moves", "1 7 5 3 1 3 4", "--json")
                .json();
        assertThat(game.getAsJsonArray("scores").get(0).getAsInt()).isEqualTo(53);
        assertThat(game.get("over").getAsBoolean()).isFalse();
        assertThat(product.run("perft", "dakon/kalah", "3", "--json")
                        .json()
                        .get("nodes")
                        .getAsLong())
                .isEqualTo(185);
        assertThat(product.run("rules", "dakon/no-mikul", "--set", "pits=5").out())
                .contains("* ", "pits = 5");
    }

    @Test
    void aGameWithNodeBudgetsRepeatsAndItsRecordReplays() throws Exception {
        String[] line = {
            "play",
            "dakon/js1k",
            "--seed",
            "3",
            "--players",
            "alpha-beta,easy",
            "--nodes",
            "500",
            "--save",
            "g.dolanan",
            "--json"
        };
        JsonObject game = product.run(line).json();
        assertThat(game.get("over").getAsBoolean()).isTrue();
        assertThat(game.get("turn").isJsonNull()).isTrue();
        assertThat(product.run(line).json()).isEqualTo(game);
        assertThat(product.run("replay", "g.dolanan", "--json").json()).isEqualTo(game);
    }

    @Test
    void aPersonTypesMovesAndIsAskedAgainAfterABadOne() throws Exception {
        Product.Output output =
                product.type("9\n3\n3\nquit\n", "play", "dakon/kalah", "--players", "human,random", "--json");
        assertThat(output.json().get("moves").toString()).isEqualTo("[\"3\"]");
        assertThat(output.err()).contains("Pit 3 is empty");
    }

    @Test
    void mistakesGetOneLineAndChangeNothing() throws Exception {
        product.run("play", "dakon/kalah", "--moves", "3", "--save", "g.dolanan");
        String record = Files.readString(home.resolve("g.dolanan"));
        assertRefused(
                "Move 2 (3) cannot be played. Pit 3 is empty",
                "play",
                "dakon/kalah",
                "--moves",
                "3 3",
                "--save",
                "g.dolanan");
        assertRefused(
                "not a position of dakon/kalah", "play", "dakon/kalah", "--position", "4,4,x", "--save", "g.dolanan");
        assertRefused("Did you mean dakon/javanese?", "play", "dakon/javanes", "--save", "g.dolanan");
        assertRefused("solv", "play", "slide/3x3", "--position", "3x3:2,1,3,4,5,6,7,8,0");
        assertThat(home.resolve("g.dolanan")).hasContent(record);

        String torn = record.substring(0, record.length() / 2);
        Files.writeString(home.resolve("torn.dolanan"), torn);
        assertRefused("torn.dolanan is damaged", "replay", "torn.dolanan");
        assertThat(home.resolve("torn.dolanan")).hasContent(torn);
    }

    @Test
    void helpVersionAndWrongUsage() throws Exception {
        assertThat(product.run("--version").out()).startsWith("Dolanan 1.");
        assertThat(product.run("play", "--help").out()).contains("--players", "One for each seat");
        assertThat(product.run("play", "dakon", "--time", "soon").code()).isEqualTo(2);
        assertThat(product.run("-clean").code()).isEqualTo(2);
    }

    @Test
    void withoutADisplayItSaysSoAndShowsHowToPlay() throws Exception {
        Product.Output output = product.run();
        assertThat(output.err()).contains("no display");
        assertThat(output.out()).contains("slide/4x4", "dolanan play dakon/javanese --players human,easy");
    }
}
