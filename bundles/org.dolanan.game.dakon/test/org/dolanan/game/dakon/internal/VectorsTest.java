package org.dolanan.game.dakon.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;
import org.dolanan.api.rules.Step;
import org.dolanan.game.dakon.state.Position;
import org.junit.jupiter.api.Test;

class VectorsTest {
    private static final int DEPTH = 9;
    private static final Map<String, String> ENDS = Map.of(
            "row-empty",
            "row is empty",
            "board-empty",
            "Both rows",
            "majority",
            "more than half",
            "no-move",
            "has no move",
            "repetition",
            "repeated");

    private static List<String[]> rows(String name) throws IOException {
        try (InputStream in = VectorsTest.class.getResourceAsStream("vectors/" + name + ".tsv")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("\t"))
                    .toList();
        }
    }

    @Test
    void edgeCases() throws IOException {
        assertThat(rows("edge_cases")).hasSize(61).allSatisfy(row -> {
            Play before = Play.of(row[0]).at(row[2] + " " + row[3]);
            int pit = Integer.parseInt(row[4]);
            if (row[5].equals("illegal")) {
                assertThat(before.moves()).doesNotContain(pit);
                assertThat(before.refusal(pit)).containsAnyOf("is empty.", "reaches it");
            } else {
                Play after = before.then(row[4]);
                assertThat(List.of(after.board(), after.next(), after.winner()))
                        .containsExactly(row[5], row[6], row[7]);
            }
        });
    }

    @Test
    void wholeGames() throws IOException {
        assertThat(rows("games")).hasSize(180).allSatisfy(row -> {
            Play play = Play.of(row[0]);
            StringBuilder movers = new StringBuilder();
            List<Step<Position>> last = List.of();
            for (String move : row[3].split(" ")) {
                movers.append(play.next());
                last = play.steps(Integer.parseInt(move));
                play = play.then(move);
            }
            assertThat(movers.toString()).hasSize(Integer.parseInt(row[2])).isEqualTo(row[4]);
            assertThat(play.text()).isEqualTo(row[5] + " 0");
            assertThat(play.winner()).isEqualTo(row[6]);
            assertThat(play.status().reason().toString()).contains(ENDS.get(row[7]));
            Position unswept = last.stream()
                    .takeWhile(step -> !step.event().equals("settle"))
                    .reduce((a, b) -> b)
                    .orElseThrow()
                    .state();
            assertThat(new Play(play.rules(), unswept).board()).isEqualTo(row[8]);
        });
    }

    @Test
    void tracesPlyByPly() throws IOException {
        Map<String, Play> games = new HashMap<>();
        assertThat(rows("traces")).hasSize(274).allSatisfy(row -> {
            Play before = games.computeIfAbsent(row[0], variant -> Play.of(variant));
            assertThat(before.next()).isEqualTo(row[2]);
            assertThat(before.steps(Integer.parseInt(row[3])))
                    .filteredOn(step -> step.event().equals("sow"))
                    .hasSize(Integer.parseInt(row[4]));
            Play after = before.then(row[3]);
            assertThat(after.text()).isEqualTo(row[5] + " " + row[6]);
            games.put(row[0], after);
        });
        assertThat(games).hasSize(6);
    }

    @Test
    void firstTurnWins() throws IOException {
        assertThat(rows("first_turn_wins")).hasSize(8).allSatisfy(row -> {
            Play play = Play.of(row[0]);
            assertThat(row[3].split(" ")).hasSize(Integer.parseInt(row[2]));
            for (String move : row[3].split(" ")) {
                assertThat(play.next()).isEqualTo("1");
                play = play.then(move);
            }
            assertThat(play.text()).isEqualTo(row[4] + " " + row[5]);
            assertThat(play.rules().bounds(play.position()).least() > 0).isEqualTo(!row[1].equals("forced"));
        });
    }

    @Test
    void forcedWinInJs1k() throws IOException {
        assertThat(rows("js1k_forced_win")).hasSize(3).allSatisfy(row -> {
            Play end = Play.of("js1k").then(row[0]);
            assertThat(List.of(end.board(), end.winner())).containsExactly(row[1], row[2]);
        });
    }

    @Test
    void perft() throws IOException {
        Map<String, long[][]> counted = new HashMap<>();
        List<String[]> rows = rows("perft").stream()
                .filter(row -> Integer.parseInt(row[1]) <= DEPTH)
                .toList();
        assertThat(rows).hasSize(60).allSatisfy(row -> {
            long[][] totals = counted.computeIfAbsent(row[0], variant -> {
                long[][] sums = new long[DEPTH + 1][5];
                Play play = Play.of(variant);
                walk(play.rules(), play.position(), 0, sums);
                return sums;
            });
            assertThat(totals[Integer.parseInt(row[1])])
                    .containsExactly(
                            Arrays.stream(row, 2, 7).mapToLong(Long::parseLong).toArray());
        });
    }

    private static void walk(Rules<Position, Integer> rules, Position position, int depth, long[][] sums) {
        Status status = rules.status(position);
        sums[depth][0]++;
        sums[depth][1] += status.isOver() ? 1 : 0;
        sums[depth][2] += status.turn() == 0 ? 1 : 0;
        sums[depth][3] += status.score(0);
        sums[depth][4] += status.score(1);
        if (depth < DEPTH) {
            for (Integer pit : rules.moves(position)) {
                walk(rules, rules.apply(position, pit), depth + 1, sums);
            }
        }
    }
}
