package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Prints what frames, idleness and long play cost in the real window. {@code releng/bench} runs it; the tests do not. */
class WindowBenchmark {
    private static final int WARM_UP_MILLIS = 8000;
    private static final int MEASURED_MILLIS = 15_000;
    /** Until then the compiler is still at work, and Equinox saves its state once. */
    private static final int SETTLING_MILLIS = 60_000;

    private static final int HOUR_OF_MOVES = 1200;

    @TempDir
    Path home;

    /** A replay has every animation of a game, and no thinking. */
    @ParameterizedTest
    @CsvSource({
        "dakon/javanese,random,2",
        "fruitcrush/classic,best,1",
        "slide/5x5,best,1",
        "popstar/arcade,best,1",
        "blocks/marathon,best,1"
    })
    void frames(String variant, String player, int seats) throws Exception {
        Product product = new Product(home).with("window", "1280x760");
        String players = String.join(",", Collections.nCopies(seats, player));
        String moves = variant.startsWith("blocks") ? "3000" : "120";
        product.run(
                        "play",
                        variant,
                        "--seed",
                        "1",
                        "--players",
                        players,
                        "--nodes",
                        "2000",
                        "--max-moves",
                        moves,
                        "--save",
                        "g.dolanan",
                        "--json")
                .json();
        try (Workbench window = new Workbench(product, "open", "g.dolanan")) {
            window.awaitBoard();
            window.press("F7");
            Workbench.pause(WARM_UP_MILLIS);
            window.ask("frames");
            Workbench.pause(MEASURED_MILLIS);
            long[] micros = Arrays.stream(window.ask("frames").split(" "))
                    .mapToLong(Long::parseLong)
                    .sorted()
                    .toArray();
            assertThat(micros.length).isGreaterThan(100);
            System.out.printf(
                    Locale.ROOT,
                    "BENCH frames %s: %d frames, median %.1f ms, 99th percentile %.1f ms%n",
                    variant,
                    micros.length,
                    micros[micros.length / 2] / 1e3,
                    micros[micros.length * 99 / 100] / 1e3);
        }
    }

    /** The sliding puzzle is the dearest idler, because its clock is redrawn every second. */
    @ParameterizedTest
    @ValueSource(strings = {"dakon/javanese", "slide/4x4"})
    void idle(String variant) throws Exception {
        try (Workbench window = new Workbench(new Product(home), "open", variant)) {
            window.awaitBoard();
            window.press(variant.startsWith("slide") ? new String[] {"Left", "Right"} : new String[] {"1"});
            Workbench.pause(SETTLING_MILLIS);
            Duration before = cpu(window);
            Workbench.pause(2 * MEASURED_MILLIS);
            System.out.printf(
                    Locale.ROOT,
                    "BENCH idle %s: %.2f%% of a core%n",
                    variant,
                    cpu(window).minus(before).toMillis() * 100.0 / (2 * MEASURED_MILLIS));
        }
    }

    private static Duration cpu(Workbench window) {
        return ProcessHandle.of(window.pid())
                .orElseThrow()
                .info()
                .totalCpuDuration()
                .orElseThrow();
    }

    /** An hour at three seconds a move, played as fast as keys go. Every game paints through the same painter. */
    @Test
    void resources() throws Exception {
        Product product = new Product(home).with("animation", "fast");
        product.run(
                        "play",
                        "fruitcrush/classic",
                        "--seed",
                        "1",
                        "--set",
                        "fruits=5",
                        "--players",
                        "best",
                        "--nodes",
                        "200",
                        "--max-moves",
                        Integer.toString(HOUR_OF_MOVES),
                        "--save",
                        "g.dolanan",
                        "--json")
                .json();
        try (Workbench window = new Workbench(product, "open", "g.dolanan")) {
            window.awaitBoard();
            window.ask("resources");
            List<String> counts = new ArrayList<>();
            for (int quarter = 0; quarter < 4; quarter++) {
                window.screen.xdotool(
                        "key", "--repeat", Integer.toString(HOUR_OF_MOVES / 4), "--repeat-delay", "30", "ctrl+z");
                Workbench.pause(1000);
                counts.add(window.ask("resources"));
            }
            assertThat(product.saved("undone").split(" ").length).isGreaterThan(HOUR_OF_MOVES * 9 / 10);
            System.out.println("BENCH live SWT resources after each quarter of " + HOUR_OF_MOVES + " moves: " + counts);
        }
    }
}
