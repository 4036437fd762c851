package org.dolanan.game.popstar.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.dolanan.game.popstar.internal.RandomBoards;
import org.dolanan.game.popstar.internal.plan.WeightFitter.FixedWidth;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BeamTest {
    /** Sweeps the boards of one variant, with three colours. */
    private static final class Sweeper {
        private final WeightFitter.Boards boards;
        private final Beam beam;
        private final Weights weights;
        private final double stake;

        Sweeper(String variant, int side) {
            boards = RandomBoards.of(variant, "width=" + side, "height=" + side, "colours=3");
            long[] points = LineSearch.points(boards.scoring(), side * side);
            beam = new Beam(new Packing(side, side), boards.scoring(), points, 3);
            weights = Weights.suiting(points[2]);
            stake = LineSearch.stake(boards.scoring(), side * side, 3);
        }

        Optional<Line> sweep(long seed, long toBeat, SweepBudget budget) {
            return beam.sweep(boards.deal().apply(seed), new int[] {0, 1, 2}, weights, stake, toBeat, budget);
        }
    }

    /** Makes a sweep inexact by a narrow start, and then keeps every board. */
    private static final class NarrowStart implements SweepBudget {
        private int expansions;

        @Override
        public int width(int expanded, int stars) {
            expansions += expanded;
            return expansions < 3 ? 1 : 5000;
        }

        @Override
        public boolean tick() {
            return true;
        }
    }

    private static final class Ticks implements SweepBudget {
        private int left;

        Ticks(int left) {
            this.left = left;
        }

        @Override
        public int width(int expanded, int stars) {
            return 4;
        }

        @Override
        public boolean tick() {
            return --left > 0;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"samegame", "arcade", "classic"})
    void droppingHopelessBoardsLosesNoLineThatReachesTheGainToBeat(String variant) {
        Sweeper sweeper = new Sweeper(variant, 5);
        int inexact = 0;
        for (int seed = 0; seed < 30; seed++) {
            Line plain = sweeper.sweep(seed, Long.MIN_VALUE, new NarrowStart()).orElseThrow();
            assertThat(sweeper.sweep(seed, plain.gain(), new NarrowStart()).map(Line::gain))
                    .contains(plain.gain());
            inexact += plain.exact() ? 0 : 1;
        }
        assertThat(inexact).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"samegame", "arcade"})
    void aGainOutOfReachGivesNoLine(String variant) {
        assertThat(new Sweeper(variant, 10).sweep(1, 1_000_000, new FixedWidth(1)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"samegame", "arcade"})
    void whereverTheBudgetEndsThereIsALineAndNoFurtherNode(String variant) {
        Sweeper sweeper = new Sweeper(variant, 9);
        for (int nodes = 1; nodes < 200; nodes++) {
            Ticks ticks = new Ticks(nodes);
            assertThat(sweeper.sweep(1, Long.MIN_VALUE, ticks).orElseThrow().exact())
                    .isFalse();
            assertThat(ticks.left).isZero();
        }
    }
}
