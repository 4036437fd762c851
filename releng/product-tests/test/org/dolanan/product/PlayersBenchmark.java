package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Prints how fast and how well the games' own players play, through the product's commands. {@code releng/bench} runs it;
 * the tests do not. It asserts that answers are right, and never how fast they come.
 *
 * <p>The published positions are no part of the project. {@code -Ddolanan.data} names the folder that holds them, as
 * tab-separated rows: {@code korf100.tsv} with the optimal length second and the tiles, blank last, fifth; and
 * {@code samegame20.tsv} with the position second.
 */
class PlayersBenchmark {
    private static final int PATIENT_MINUTES = 30;
    private static final Path KALAH_VALUES = Path.of(
            "../../bundles/org.dolanan.game.dakon/test/org/dolanan/game/dakon/internal/vectors/kalah_values.tsv");

    @TempDir
    Path home;

    @Test
    void kalahPlayouts() throws Exception {
        playouts("dakon/kalah");
    }

    @Test
    void owarePlayouts() throws Exception {
        playouts("dakon/oware");
    }

    private void playouts(String variant) throws Exception {
        JsonObject speed = run("bench", variant, "--time", "10s").get(0);
        assertThat(number(speed, "unfinished")).isZero();
        print(
                "%s: %,.0f random games a second, of %.1f moves",
                variant, number(speed, "playoutsPerSecond"), number(speed, "movesPerPlayout"));
    }

    @Test
    void kalahValues() throws Exception {
        List<String[]> rows =
                rows(KALAH_VALUES).stream().filter(row -> !row[4].equals("-")).toList();
        assertThat(rows).hasSize(63);
        for (String[] row : rows) {
            List<String> variant = List.of(row[0], "--set", "pits=" + row[1], "--set", "seeds=" + row[2]);
            JsonObject solved = solve(variant, "--time", "10m").get(0);
            assertThat(solved.get("exact").getAsBoolean())
                    .as(variant.toString())
                    .isTrue();
            assertThat(number(solved, "value")).as(variant.toString()).isEqualTo(Double.parseDouble(row[4]));
            List<JsonElement> scores =
                    replay(variant, solved).getAsJsonArray("scores").asList();
            assertThat(scores.get(0).getAsDouble() - scores.get(1).getAsDouble())
                    .isEqualTo(number(solved, "value"));
            if (number(solved, "seconds") > 1) {
                print(
                        "%s %sx%s: %s in %.1f s, tables included",
                        row[0], row[1], row[2], row[4], number(solved, "seconds"));
            }
        }
        print("Kalah: all %d reference values are right", rows.size());
    }

    @Test
    void korfsFifteenPuzzles() throws Exception {
        List<String[]> rows = published("korf100.tsv");
        List<String> variant = List.of("slide/4x4");
        // One node ends the search at once, so this takes as long as building the tables.
        double tables = number(solve(variant, "--nodes", "1").get(0), "seconds");
        List<JsonObject> solved = solve(
                variant,
                "--time",
                "60s",
                "--positions",
                file(rows.stream().map(row -> "4x4:" + row[4].replace(' ', ','))));
        assertThat(solved).hasSameSizeAs(rows);
        for (int index = 0; index < rows.size(); index++) {
            assertThat(solved.get(index).get("exact").getAsBoolean()).isTrue();
            assertThat(solved.get(index).getAsJsonArray("moves")).hasSize(Integer.parseInt(rows.get(index)[1]));
            assertThat(replay(variant, solved.get(index)).getAsJsonArray("winners"))
                    .hasSize(1);
        }
        print(
                "Korf's %d puzzles: %,.0f moves in %.1f s, after %.1f s of tables",
                rows.size(), sum(solved, "value"), sum(solved, "seconds"), tables);
    }

    @Test
    void sameGameStandardPositions() throws Exception {
        List<String[]> rows = published("samegame20.tsv");
        List<String> variant = List.of("popstar/samegame");
        List<JsonObject> solved = solve(
                variant, "--time", "30s", "--positions", file(rows.stream().map(row -> row[1])));
        assertThat(solved).hasSameSizeAs(rows);
        verifyScores(variant, solved);
        print(
                "SameGame's %d positions: %,.0f, the longest in %.3f s; each: %s",
                rows.size(),
                sum(solved, "value"),
                longest(solved),
                solved.stream().map(one -> one.get("value")).toList());
    }

    @Test
    void arcadeBoards() throws Exception {
        List<String> variant = List.of("popstar/arcade", "--set", "levels=1");
        List<String> boards = new ArrayList<>();
        for (int seed = 1; seed <= 200; seed++) {
            boards.add(run("play", variant, "--seed", Integer.toString(seed))
                    .get(0)
                    .get("position")
                    .getAsString());
        }
        List<JsonObject> solved = solve(variant, "--time", "1s", "--positions", file(boards.stream()));
        assertThat(solved).hasSameSizeAs(boards);
        verifyScores(variant, solved);
        print(
                "popstar/arcade, seeds 1 to 200: mean %,.0f, the longest in %.3f s",
                sum(solved, "value") / solved.size(), longest(solved));
    }

    @Test
    void blocksResearch() throws Exception {
        JsonObject match = match(
                "blocks/research", "--set", "height=10", "--games", "300", "--nodes", "1000", "--max-moves", "1000000");
        assertThat(number(standing(match), "unfinished")).isZero();
        print(
                "blocks/research on 10x10: mean %,.0f rows over 300 games, at %,.0f pieces a second",
                number(standing(match), "meanScore"), number(match, "movesPerSecond"));
    }

    @Test
    void fruitCrushClassic() throws Exception {
        JsonObject standing =
                standing(match("fruitcrush/classic", "--games", "50", "--time", "1ms", "--max-moves", "5000"));
        print(
                "fruitcrush/classic, seeds 1 to 50: mean %,.0f; %.0f games were stopped at 5,000 moves",
                number(standing, "meanScore"), number(standing, "unfinished"));
    }

    /** A match is played through the rules, and would replace any illegal move. */
    private JsonObject match(String variant, String... more) throws Exception {
        JsonObject match = run("match", List.of(variant, "--players", "best", "--seed", "1", "--threads", "1"), more)
                .get(0);
        assertThat(number(standing(match), "replacedMoves")).isZero();
        return match;
    }

    private static JsonObject standing(JsonObject match) {
        return match.getAsJsonArray("players").get(0).getAsJsonObject();
    }

    private void verifyScores(List<String> variant, List<JsonObject> solutions) throws Exception {
        for (JsonObject solved : solutions) {
            assertThat(replay(variant, solved).getAsJsonArray("scores").get(0).getAsDouble())
                    .isEqualTo(number(solved, "value"));
        }
    }

    /** Plays a solution's moves in a process of their own, and gives the end of the game. */
    private JsonObject replay(List<String> variant, JsonObject solved) throws Exception {
        String moves = solved.getAsJsonArray("moves").asList().stream()
                .map(JsonElement::getAsString)
                .collect(Collectors.joining(" "));
        JsonObject end = run(
                        "play", variant, "--position", solved.get("position").getAsString(), "--moves", moves)
                .get(0);
        assertThat(end.get("over").getAsBoolean()).isTrue();
        return end;
    }

    private List<JsonObject> solve(List<String> variant, String... more) throws Exception {
        return run("solve", variant, more);
    }

    private List<JsonObject> run(String command, String variant, String... more) throws Exception {
        return run(command, List.of(variant), more);
    }

    /** The objects that a command prints, one to a line. */
    private List<JsonObject> run(String command, List<String> variant, String... more) throws Exception {
        String[] arguments = Stream.of(List.of(command, "--json"), variant, List.of(more))
                .flatMap(List::stream)
                .toArray(String[]::new);
        Product product = new Product(home);
        Product.Output output = product.finish(product.command(arguments), "", PATIENT_MINUTES);
        assertThat(output.code()).as(output.err()).isZero();
        return output.out()
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    private String file(Stream<String> positions) throws IOException {
        return Files.write(home.resolve("positions.txt"), positions.toList()).toString();
    }

    private static List<String[]> published(String name) throws IOException {
        String folder = System.getProperty("dolanan.data", "");
        String needed = "Skipped: this needs " + name + ". Name its folder with -Ddolanan.data=FOLDER.";
        if (folder.isEmpty()) {
            print("%s", needed);
        }
        assumeTrue(!folder.isEmpty(), needed);
        List<String[]> rows = rows(Path.of(folder, name));
        assertThat(rows).isNotEmpty();
        return rows;
    }

    private static List<String[]> rows(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split("\t"))
                .toList();
    }

    private static double number(JsonObject object, String field) {
        return object.get(field).getAsDouble();
    }

    private static double sum(List<JsonObject> objects, String field) {
        return objects.stream().mapToDouble(object -> number(object, field)).sum();
    }

    private static double longest(List<JsonObject> solved) {
        return solved.stream().mapToDouble(one -> number(one, "seconds")).max().orElseThrow();
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
