package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Prints how far apart the levels are, and how the general players keep to time and memory. {@code releng/bench} runs it;
 * the tests do not.
 */
class LevelsBenchmark {
    private static final Pattern COLLECTION = Pattern.compile("(\\d+)M->(\\d+)M\\((\\d+)M\\)");
    private static final int TIMED_MOVES = 30;
    private static final int SETTLING_MILLIS = 3000;
    private static final int TIMED_MILLIS = 500;

    @TempDir
    Path home;

    /** Some of these run for longer than a test may. */
    private List<JsonObject> run(String line) throws Exception {
        ProcessBuilder command = new Product(home).command((line + " --json").split(" "));
        command.environment().put("DOLANAN_JAVA_OPTIONS", "-Xlog:gc:file=gc.log");
        Process process =
                command.redirectError(home.resolve("err.txt").toFile()).start();
        List<String> lines = process.inputReader().lines().toList();
        assertThat(process.waitFor())
                .as(Files.readString(home.resolve("err.txt")))
                .isZero();
        return lines.stream()
                .map(one -> JsonParser.parseString(one).getAsJsonObject())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "dakon/kalah,medium,easy",
        "dakon/kalah,hard,medium",
        "dakon/congkak --set rounds=1,medium,easy",
        "dakon/congkak --set rounds=1,hard,medium"
    })
    void levels(String variant, String upper, String lower) throws Exception {
        JsonObject first = run("match " + variant + " --players " + upper + "," + lower + " --games 200 --seed 1")
                .get(0)
                .getAsJsonArray("players")
                .get(0)
                .getAsJsonObject();
        assertThat(first.get("replacedMoves").getAsInt()).isZero();
        System.out.printf(
                Locale.ROOT,
                "BENCH levels %s: %s won %s, drew %s and lost %s of 200 games against %s%n",
                variant,
                upper,
                first.get("wins"),
                first.get("draws"),
                first.get("losses"),
                lower);
    }

    /** The time is the host's, from one move to the next, and the first move of a cold JVM counts. */
    @ParameterizedTest
    @CsvSource({"dakon/oware,alpha-beta", "popstar/samegame,beam", "dakon/oware,mcts"})
    void overrun(String variant, String player) throws Exception {
        double slowest = run("match " + variant + " --players " + player + " --games 1 --max-moves " + TIMED_MOVES
                        + " --time " + TIMED_MILLIS + "ms")
                .get(0)
                .getAsJsonArray("players")
                .asList()
                .stream()
                .mapToDouble(
                        seat -> seat.getAsJsonObject().get("slowestMoveSeconds").getAsDouble())
                .max()
                .orElseThrow();
        assertThat(slowest).isPositive();
        System.out.printf(
                Locale.ROOT,
                "BENCH overrun %s on %s: worst %+.0f ms, in moves of %d ms%n",
                player,
                variant,
                1000 * slowest - TIMED_MILLIS,
                TIMED_MILLIS);
    }

    /** From the key to the words on screen, for the first hint in a new data folder. */
    @ParameterizedTest
    @ValueSource(strings = {"dakon/kalah", "slide/4x4", "popstar/samegame"})
    void hint(String variant) throws Exception {
        try (Workbench window = new Workbench(new Product(home), "open", variant)) {
            window.awaitBoard();
            Workbench.pause(SETTLING_MILLIS);
            window.press("ctrl+t");
            long asked = System.nanoTime();
            window.await("\\w+ Hint: ");
            System.out.printf(Locale.ROOT, "BENCH hint %s: %.0f ms%n", variant, (System.nanoTime() - asked) / 1e6);
        }
    }

    @ParameterizedTest
    @CsvSource({"dakon/javanese,alpha-beta", "popstar/samegame,beam", "dakon/kalah,mcts"})
    void heap(String variant, String player) throws Exception {
        run("match " + variant + " --players " + player + " --games 1 --opening 0 --max-moves 1 --time 20s");
        int peak = COLLECTION
                .matcher(Files.readString(home.resolve("gc.log")))
                .results()
                .mapToInt(collection -> Integer.parseInt(collection.group(1)))
                .max()
                .orElseThrow();
        System.out.printf(
                Locale.ROOT,
                "BENCH heap %s on %s: at most %d MB in use, garbage included, in a move of 20 s%n",
                player,
                variant,
                peak);
    }
}
