package org.dolanan.game.popstar.internal.plan;

import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Dice;
import org.dolanan.game.popstar.internal.RandomBoards;
import org.dolanan.testkit.Allowance;
import org.dolanan.testkit.PlainContext;

/**
 * Measures what raising each of the {@link SweepSettings} is worth. Its arguments are a variant, the number of random
 * boards, and the nodes for a search.
 *
 * <p>A board's score is too noisy to try settings one at a time. So each board is searched twice: with every setting raised or
 * lowered at random, and with all the opposite choices. Every board then tells something of every setting.
 */
public final class SettingsTrial {
    /** Far from the seeds of tests, benchmarks and the fit. */
    private static final long FIRST_SEED = 100_000;
    /** By what factor a setting is raised or lowered. */
    private static final double STEP = 1.2;

    private static final RecordComponent[] SETTINGS = SweepSettings.class.getRecordComponents();

    private SettingsTrial() {}

    public static void main(String[] arguments) {
        WeightFitter.Boards boards = RandomBoards.of(arguments[0]);
        int count = Integer.parseInt(arguments[1]);
        long nodes = Long.parseLong(arguments[2]);
        Dice.Roller roller = Dice.seeded(0).roller();
        double[] gains = new double[SETTINGS.length];
        double squares = 0;
        for (long seed = FIRST_SEED; seed < FIRST_SEED + count; seed++) {
            int[] signs = IntStream.generate(() -> 2 * roller.below(2) - 1)
                    .limit(SETTINGS.length)
                    .toArray();
            double difference = score(boards, seed, nodes, varied(signs, STEP))
                    - score(boards, seed, nodes, varied(signs, 1 / STEP));
            squares += difference * difference;
            for (int setting = 0; setting < gains.length; setting++) {
                gains[setting] += signs[setting] * difference / count;
            }
        }
        for (int setting = 0; setting < gains.length; setting++) {
            System.out.printf(
                    "%-8s raised against lowered: %+.0f points a board, give or take %.0f%n",
                    SETTINGS[setting].getName(), gains[setting], 2 * Math.sqrt(squares) / count);
        }
    }

    private static SweepSettings varied(int[] signs, double step) {
        double[] factors =
                IntStream.of(signs).mapToDouble(sign -> Math.pow(step, sign)).toArray();
        SweepSettings usual = SweepSettings.USUAL;
        return new SweepSettings(
                usual.sweep() * factors[0],
                usual.opening() * factors[1],
                usual.kept() * factors[2],
                usual.drift() * factors[3],
                usual.shake() * factors[4],
                usual.ambition() * factors[5],
                usual.luck() * factors[6]);
    }

    private static long score(WeightFitter.Boards boards, long seed, long nodes, SweepSettings settings) {
        return new LineSearch(
                        boards.columns(),
                        boards.rows(),
                        boards.colours(),
                        boards.scoring(),
                        new PlainContext(Path.of("")),
                        settings)
                .best(
                        boards.deal().apply(seed),
                        Optional.empty(),
                        Allowance.nodes(nodes),
                        Dice.seeded(seed),
                        line -> {})
                .gain();
    }
}
