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
 * <p>WeightFitter, among the tests, writes the tables.
 *
 * @param byStage a weight for each feature: for each of the {@link #STAGES} of clearing up, and then of gathering
 */
record Weights(float[][] byStage) {
    /** The shares of a full board that the other stars fill where weights are given. */
    static final double[] STAGES = {0, 0.06, 0.14, 0.24, 0.36, 0.55, 0.8};

    /** The share of what is at stake in which counts are weighed. */
    static final double UNIT = 0.001;

    /** The table that was fitted for the most similar scoring. */
    static Weights suiting(long pairPoints) {
        try (InputStream in = Objects.requireNonNull(Weights.class.getResourceAsStream(fileName(pairPoints)))) {
            return parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String fileName(long pairPoints) {
        return pairPoints == 0 ? "pairs-free.txt" : "pairs-paid.txt";
    }

    static Weights parse(String text) {
        float[][] byStage = new float[2 * STAGES.length][Feature.COUNT];
        for (String line : text.lines().filter(line -> !line.startsWith("#")).toList()) {
            String[] words = line.split(" +");
            for (int stage = 0; stage < byStage.length; stage++) {
                byStage[stage][Feature.valueOf(words[0]).ordinal()] = Float.parseFloat(words[stage + 1]);
            }
        }
        return new Weights(byStage);
    }

    /** The fewest spared stars that are still worth gathering: half of what a colour is dealt. */
    static int gatheringFrom(int cells, int colours) {
        return cells / (2 * colours);
    }

    /** A place between two stages: the index of the lower in a table, and how far along to the next it lies, from 0 to 1. */
    record Blend(int lower, double along) {
        /** The place where the other stars fill this share of the board. */
        static Blend of(boolean gathering, double share) {
            int stage = 0;
            while (stage < STAGES.length - 2 && STAGES[stage + 1] < share) {
                stage++;
            }
            double along = Math.min(1, (share - STAGES[stage]) / (STAGES[stage + 1] - STAGES[stage]));
            return new Blend(gathering ? STAGES.length + stage : stage, along);
        }
    }

    /** The weights where the other stars fill this share of the board, and a count of one weighs {@code unit} points. */
    float[] at(boolean gathering, double share, double unit) {
        Blend blend = Blend.of(gathering, share);
        float[] lower = byStage[blend.lower()];
        float[] upper = byStage[blend.lower() + 1];
        float[] weights = new float[Feature.COUNT];
        for (Feature feature : Feature.values()) {
            int index = feature.ordinal();
            double weight = (1 - blend.along()) * lower[index] + blend.along() * upper[index];
            weights[index] = (float) (feature.isInPoints() ? weight : weight * unit);
        }
        return weights;
    }

    /** With each count's weights multiplied by a random factor, whose logarithm has about this spread. */
    Weights shaken(double spread, Dice.Roller roller) {
        float[][] shaken = Arrays.stream(byStage).map(float[]::clone).toArray(float[][]::new);
        for (Feature feature : Feature.values()) {
            float factor = (float) StrictMath.exp(spread * (roller.below(1001) - roller.below(1001)) / 400);
            for (float[] stage : shaken) {
                stage[feature.ordinal()] *= feature.isInPoints() || feature == Feature.BASE ? 1 : factor;
            }
        }
        return new Weights(shaken);
    }

    /** Expecting this much more of the spared colour's points while it is gathered, since a table is fitted to narrow beams. */
    Weights bolder(double share) {
        float[][] bolder = Arrays.stream(byStage).map(float[]::clone).toArray(float[][]::new);
        for (int stage = STAGES.length; stage < bolder.length; stage++) {
            bolder[stage][Feature.COLOUR_SPARED.ordinal()] += (float) share;
        }
        return new Weights(bolder);
    }
}
