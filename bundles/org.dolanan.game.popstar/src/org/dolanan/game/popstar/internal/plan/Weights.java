package org.dolanan.game.popstar.internal.plan;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import org.dolanan.api.rules.Dice;

/**
 * What each {@link Feature} is worth. That depends on how many other stars are left, and on whether the spared colour is
 * still being gathered or has mostly gone. Counts are in thousandths of what is at stake on the board.
 *
 * <p>The tables were fitted on random boards, by regression on what a narrow beam found some twenty stars further on.
 *
 * @param byStage a weight for each feature: for each of the {@link #STAGES} of clearing up, and then of gathering
 */
record Weights(float[][] byStage) {
    /** The shares of a full board that the other stars fill where weights are given. */
    static final double[] STAGES = {0, 0.06, 0.14, 0.24, 0.36, 0.55, 0.8};

    /** The table that was fitted for the most similar scoring. */
    static Weights suiting(long pairPoints) {
        String name = pairPoints == 0 ? "pairs-free.txt" : "pairs-paid.txt";
        try (InputStream in = Objects.requireNonNull(Weights.class.getResourceAsStream(name))) {
            float[][] byStage = new float[2 * STAGES.length][Feature.COUNT];
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\\R")) {
                String[] words = line.split(" +");
                for (int stage = 0; stage < byStage.length && !line.startsWith("#"); stage++) {
                    byStage[stage][Feature.valueOf(words[0]).ordinal()] = Float.parseFloat(words[stage + 1]);
                }
            }
            return new Weights(byStage);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The weights where the other stars fill this share of the board, and a count of one weighs {@code unit} points. */
    float[] at(boolean gathering, double share, double unit) {
        int stage = 1;
        while (stage < STAGES.length - 1 && STAGES[stage] < share) {
            stage++;
        }
        double along = Math.min(1, (share - STAGES[stage - 1]) / (STAGES[stage] - STAGES[stage - 1]));
        int upper = gathering ? STAGES.length + stage : stage;
        float[] weights = new float[Feature.COUNT];
        for (Feature feature : Feature.values()) {
            int index = feature.ordinal();
            double weight = (1 - along) * byStage[upper - 1][index] + along * byStage[upper][index];
            weights[index] = (float) (feature.isInPoints() ? weight : weight * unit);
        }
        return weights;
    }

    /** With each count's weights multiplied by a random factor, whose logarithm has about this spread. */
    Weights shaken(double spread, Dice.Roller roller) {
        float[][] shaken = Arrays.stream(byStage).map(float[]::clone).toArray(float[][]::new);
        for (Feature feature : Feature.values()) {
            float factor = (float) Math.exp(spread * (roller.below(1001) - roller.below(1001)) / 400);
            for (float[] stage : shaken) {
                stage[feature.ordinal()] *= feature.isInPoints() || feature == Feature.BASE ? 1 : factor;
            }
        }
        return new Weights(shaken);
    }
}
