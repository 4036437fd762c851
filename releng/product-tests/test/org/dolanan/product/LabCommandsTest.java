package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabCommandsTest {
    @TempDir
    Path home;

    private Product.Output run(String line) throws Exception {
        return new Product(home).run(line.split(" "));
    }

    private static String words(JsonElement list) {
        return list.getAsJsonArray().asList().stream()
                .map(JsonElement::getAsString)
                .collect(Collectors.joining(" "));
    }

    @Test
    void solveGivesOneVerifiedObjectForEachPosition() throws Exception {
        Files.writeString(
                home.resolve("p.txt"), "# two boards\r\n3x3:1,2,3,4,5,6,0,7,8\r\n\r\n3x3:8,6,7,2,5,4,3,0,1\r\n");
        Product.Output output = run("solve slide/3x3 --positions p.txt --time 2m --json");
        List<JsonObject> lines = output.out()
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
        assertThat(lines)
                .as(output.err())
                .extracting(line -> line.get("value").getAsInt())
                .containsExactly(2, 31);
        assertThat(lines).allMatch(line -> line.get("exact").getAsBoolean());
        assertThat(words(lines.get(0).get("moves"))).isEqualTo("7 8");
    }

    @Test
    void aBadPositionIsNamedByItsLineBeforeAnyIsSolved() throws Exception {
        Files.writeString(home.resolve("bad.txt"), "3x3:1,2,3,4,5,6,0,7,8\nnonsense\n");
        Product.Output output = run("solve slide/3x3 --positions bad.txt");
        assertThat(output.code()).isEqualTo(1);
        assertThat(output.out()).isEmpty();
        assertThat(output.err()).startsWith("bad.txt:2: ").hasLineCount(1);
    }

    @Test
    void aTournamentLeavesRowsAndRecords() throws Exception {
        JsonObject first =
                run("match dakon/kalah --players alpha-beta,mcts,random --games 6 --nodes 500 --seed 3 --json --csv a.csv --save-dir games")
                        .json();
        assertThat(home.resolve("a.csv")).content().hasLineCount(19);
        JsonArray players = first.getAsJsonArray("players");
        assertThat(players.get(0).getAsJsonObject().get("wins").getAsInt()).isGreaterThan(6);
        assertThat(players.get(2).getAsJsonObject().get("losses").getAsInt()).isGreaterThan(6);
        assertThat(home.resolve("games").toFile().list()).hasSize(18).contains("game-0018.dolanan");
    }

    @Test
    void analyzeFindsThatJavaneseDakonIsWonInTheFirstTurn() throws Exception {
        JsonObject report = run("analyze dakon/no-mikul --nodes 20 --json").json();
        JsonObject javanese = report.getAsJsonObject("parent");
        assertThat(javanese.get("variant").getAsString()).isEqualTo("dakon/javanese");
        assertThat(words(javanese.get("firstTurnWin"))).isEqualTo("1 7 5 3 1 3 4");
        assertThat(report.getAsJsonArray("firstTurnWin")).hasSize(9);
        assertThat(words(report.get("verdict"))).contains(words(report.get("firstTurnWin")), "never here: mikul");
    }

    @Test
    void analyzePrintsOnePlayersTargets() throws Exception {
        Product.Output output = run("analyze popstar/arcade --set levels=1 --set width=8 --set height=8 --nodes 20");
        assertThat(output.code()).as(output.err()).isZero();
        assertThat(output.out())
                .contains("Arcade, changed", "Scores of skilled games", "Level 1 passed", "###")
                .doesNotContain("!");
    }

    @Test
    void benchPlaysWholeGames() throws Exception {
        JsonObject speed = run("bench dakon/kalah --nodes 100000 --json").json();
        assertThat(speed.get("movesPerPlayout").getAsDouble()).isBetween(42.0, 46.0);
        assertThat(speed.get("playoutsPerSecond").getAsDouble()).isPositive();
    }
}
