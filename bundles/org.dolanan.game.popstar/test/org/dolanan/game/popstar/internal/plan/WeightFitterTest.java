package org.dolanan.game.popstar.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.dolanan.game.popstar.internal.RandomBoards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WeightFitterTest {
    private static final WeightFitter.Boards BOARDS = RandomBoards.of("samegame", "width=6", "height=6", "colours=3");

    private static String fitted(WeightFitter fitter) {
        return fitter.text(fitter.round(0, new WeightFitter.Round(40, 1, 0), Weights.parse(WeightFitter.GUESS)));
    }

    @Test
    void aRoundIsRepeatableAndItsTablePlaysBetterThanNone() {
        WeightFitter fitter = new WeightFitter(BOARDS);
        String text = fitted(fitter);
        assertThat(fitted(fitter)).isEqualTo(text).doesNotContain("NaN");
        assertThat(score(Weights.parse(text))).isGreaterThan(score(Weights.parse("")));
    }

    /** The points of the narrowest sweeps, on boards that the fit has not seen. */
    private static long score(Weights table) {
        Beam beam = new Beam(new Packing(6, 6), BOARDS.scoring(), LineSearch.points(BOARDS.scoring(), 36), 3);
        double stake = LineSearch.stake(BOARDS.scoring(), 36, 3);
        return LongStream.range(0, 100)
                .map(seed -> beam.sweep(
                                BOARDS.deal().apply(seed),
                                new int[] {0, 1, 2},
                                table,
                                stake,
                                Long.MIN_VALUE,
                                new WeightFitter.FixedWidth(1))
                        .orElseThrow()
                        .gain())
                .sum();
    }

    @Test
    void theRegressionFindsTheWeightsThatMadeItsRows() {
        Regression regression = new Regression();
        for (int stage = 0; stage < 2 * Weights.STAGES.length; stage++) {
            for (int runs = 1; runs <= 2; runs++) {
                double[] row = new double[Regression.SIZE];
                row[stage * Feature.COUNT + Feature.LONE.ordinal()] = 10_000;
                row[stage * Feature.COUNT + Feature.RUNS.ordinal()] = 10_000 * runs;
                regression.add(row, 10_000 * (stage - 3 * runs));
            }
        }
        float[][] byStage = regression.solve().byStage();
        for (int stage = 0; stage < byStage.length; stage++) {
            assertThat(byStage[stage][Feature.LONE.ordinal()]).isCloseTo(stage, within(0.01f));
            assertThat(byStage[stage][Feature.RUNS.ordinal()]).isCloseTo(-3, within(0.01f));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 20})
    void aShippedTableWeighsEveryFeature(long pairPoints) {
        float[][] byStage = Weights.suiting(pairPoints).byStage();
        assertThat(Feature.values())
                .allMatch(feature -> Stream.of(byStage).anyMatch(stage -> stage[feature.ordinal()] != 0));
    }
}
