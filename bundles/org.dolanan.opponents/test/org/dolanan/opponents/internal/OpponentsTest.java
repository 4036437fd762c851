package org.dolanan.opponents.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.ToLongBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.opponent.Solution;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Status;
import org.dolanan.core.catalog.Projects;
import org.dolanan.testkit.Allowance;
import org.dolanan.testkit.PlainContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpponentsTest {
    private static final long AMPLE = 100_000;
    private static final Dice DICE = Dice.seeded(1);

    @TempDir
    Path cache;

    private Player<GraphGame.State, Integer> alphaBeta(GraphGame maze) {
        return new AlphaBetaOpponent<GraphGame.State, Integer>().open(maze, new PlainContext(cache));
    }

    /** Plain minimax for seat 0. */
    private static long minimax(
            GraphGame maze, GraphGame.State state, int ply, ToLongBiFunction<Status, Integer> worth) {
        Status status = maze.status(state);
        if (status.isOver()) {
            return worth.applyAsLong(status, ply);
        }
        LongSummaryStatistics values = maze.moves(state).stream()
                .mapToLong(move -> minimax(maze, maze.apply(state, move), ply + 1, worth))
                .summaryStatistics();
        return status.turn() == 0 ? values.getMax() : values.getMin();
    }

    private static long quickWin(Status status, int ply) {
        return Long.signum(status.margin(0)) * (100_000 - 100L * ply) + status.margin(0);
    }

    @Test
    void solvesToTheMarginOfMinimaxWithALineThatReachesIt() {
        for (int seed = 0; seed < 200; seed++) {
            GraphGame maze = new GraphGame(seed, 12);
            GraphGame.State state = maze.start(Dice.seeded(seed));
            Solution<Integer> solution =
                    alphaBeta(maze).solve(state, Allowance.nodes(AMPLE), DICE).orElseThrow();
            assertThat(solution.isExact()).isTrue();
            assertThat(solution.value()).isEqualTo(minimax(maze, state, 0, (status, ply) -> status.margin(0)));
            for (int move : solution.moves()) {
                state = maze.apply(state, move);
            }
            assertThat(maze.status(state).isOver()).isTrue();
            assertThat(maze.status(state).margin(0)).isEqualTo(solution.value());
        }
    }

    @Test
    void theRulesOwnOrderOfMovesChangesTheWorkAndNotTheValue() {
        long[] work = new long[2];
        for (int seed = 0; seed < 100; seed++) {
            List<GraphGame> games = List.of(new GraphGame(seed, 12).advising(1), new GraphGame(seed, 12).advising(-1));
            assertThat(games.stream()
                            .map(game -> alphaBeta(game)
                                    .solve(game.start(DICE), Allowance.nodes(AMPLE), DICE)
                                    .orElseThrow()
                                    .value())
                            .distinct())
                    .hasSize(1);
            Arrays.setAll(work, index -> work[index] + games.get(index).applied());
        }
        assertThat(work[0]).isLessThan(work[1]);
    }

    @Test
    void choosesTheQuickestWinOrTheSlowestLoss() {
        for (int seed = 0; seed < 200; seed++) {
            GraphGame maze = new GraphGame(seed, 12);
            GraphGame.State state = maze.start(Dice.seeded(seed));
            int move = alphaBeta(maze).choose(state, Allowance.nodes(AMPLE), Dice.seeded(seed));
            assertThat(minimax(maze, maze.apply(state, move), 1, OpponentsTest::quickWin))
                    .as("maze %d", seed)
                    .isEqualTo(minimax(maze, state, 0, OpponentsTest::quickWin));
        }
    }

    @Test
    void threadsThatShareAKeptTableSolveToTheSameValue() {
        for (int seed = 0; seed < 10; seed++) {
            GraphGame maze = new GraphGame(seed, 36);
            Player<GraphGame.State, Integer> player = alphaBeta(maze);
            for (GraphGame.State state = maze.start(DICE); state.room() < 8; state = maze.apply(state, 0)) {
                Solution<Integer> timed = player.solve(state, Allowance.time(Duration.ofMinutes(5)), DICE)
                        .orElseThrow();
                assertThat(timed.isExact()).isTrue();
                assertThat(timed.value())
                        .isEqualTo(alphaBeta(maze)
                                .solve(state, Allowance.nodes(AMPLE), DICE)
                                .orElseThrow()
                                .value());
            }
        }
    }

    @Test
    void solvesThroughTranspositionsWhatMinimaxCannot() {
        GraphGame maze = new GraphGame(3, 50);
        assertThat(alphaBeta(maze)
                        .solve(maze.start(DICE), Allowance.nodes(1_000_000), DICE)
                        .orElseThrow()
                        .isExact())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 10, 1500})
    void keepsToItsBudgetOffersItsMoveAndClaimsNoProof(long nodes) {
        GraphGame maze = new GraphGame(5, 1000);
        Allowance<Integer> budget = Allowance.nodes(nodes);
        int move = alphaBeta(maze).choose(maze.start(DICE), budget, DICE);
        assertThat(maze.applied()).isBetween(nodes - 1, nodes);
        assertThat(budget.offered()).contains(move);
        assertThat(alphaBeta(maze)
                        .solve(maze.start(DICE), Allowance.nodes(nodes), DICE)
                        .orElseThrow()
                        .isExact())
                .isFalse();
    }

    @Test
    void stopsAtItsGreatestDepthInAGameThatGoesOn() {
        GraphGame maze = new GraphGame(5, Integer.MAX_VALUE, List.of(0));
        Solution<Integer> solution = alphaBeta(maze)
                .solve(maze.start(DICE), Allowance.nodes(Long.MAX_VALUE / 2), DICE)
                .orElseThrow();
        assertThat(solution.moves()).hasSize(AlphaBeta.MAX_DEPTH);
        assertThat(solution.isExact()).isFalse();
    }

    @Test
    void givesTheSameMoveWhateverItWasAskedBefore() {
        GraphGame maze = new GraphGame(8, 200);
        Player<GraphGame.State, Integer> used = alphaBeta(maze);
        GraphGame.State state = maze.start(DICE);
        while (!maze.status(state).isOver()) {
            used.choose(state, Allowance.nodes(3000), DICE);
            int move = used.choose(state, Allowance.nodes(30), DICE);
            assertThat(move).isEqualTo(alphaBeta(maze).choose(state, Allowance.nodes(30), DICE));
            state = maze.apply(state, move);
        }
    }

    @Test
    void breaksTiesByItsDice() {
        GraphGame maze = new GraphGame(1, 1);
        GraphGame.State state = maze.start(DICE);
        int ties = 0;
        for (int seed = 0; seed < 20; seed++) {
            GraphGame one = new GraphGame(seed, 1);
            long best = minimax(one, state, 0, OpponentsTest::quickWin);
            List<Integer> equal = one.moves(state).stream()
                    .filter(move -> minimax(one, one.apply(state, move), 1, OpponentsTest::quickWin) == best)
                    .toList();
            assertThat(IntStream.range(0, 40)
                            .map(dice -> alphaBeta(one).choose(state, Allowance.nodes(50), Dice.seeded(dice))))
                    .hasSameElementsAs(equal);
            ties += equal.size() > 1 ? 1 : 0;
        }
        assertThat(ties).isPositive();
    }

    @Test
    void randomPlaysEveryMoveAlike() {
        GraphGame maze = new GraphGame(1, 5);
        Player<GraphGame.State, Integer> player =
                new RandomOpponent<GraphGame.State, Integer>().open(maze, new PlainContext(cache));
        Map<Integer, Long> counts = IntStream.range(0, 3000)
                .mapToObj(seed -> player.choose(maze.start(DICE), Allowance.nodes(1), Dice.seeded(seed)))
                .collect(Collectors.groupingBy(move -> move, Collectors.counting()));
        assertThat(counts)
                .hasSize(3)
                .allSatisfy((move, count) -> assertThat(count).isBetween(900L, 1100L));
    }

    @Test
    void areDeclaredWithoutProblems() {
        assertThat(Projects.catalog(Path.of(".")).problems()).isEmpty();
    }

    @Test
    void provesWhoWinsAndRatesEveryMoveAsMinimaxDoes() {
        for (int seed = 0; seed < 200; seed++) {
            GraphGame maze = new GraphGame(seed, 12);
            GraphGame.State state = maze.start(Dice.seeded(seed));
            assertThat(alphaBeta(maze).prove(state, Allowance.nodes(AMPLE), DICE))
                    .hasValue((int) minimax(maze, state, 0, (status, ply) -> Long.signum(status.margin(0))));
            List<Double> values = alphaBeta(maze).rate(state, Allowance.nodes(AMPLE), DICE);
            for (int move : maze.moves(state)) {
                assertThat(Math.round(values.get(move) / Player.DECIDED) * (1 - 2 * state.turn()))
                        .isEqualTo(minimax(
                                maze, maze.apply(state, move), 0, (status, ply) -> Long.signum(status.margin(0))));
            }
        }
        GraphGame vast = new GraphGame(5, 1000);
        assertThat(alphaBeta(vast).prove(vast.start(DICE), Allowance.nodes(1000), DICE))
                .isEmpty();
    }
}
