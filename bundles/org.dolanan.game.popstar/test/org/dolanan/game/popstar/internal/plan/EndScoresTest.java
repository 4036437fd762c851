package org.dolanan.game.popstar.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dolanan.api.text.Text;
import org.dolanan.game.popstar.part.Scoring;
import org.dolanan.game.popstar.state.Position;
import org.junit.jupiter.api.Test;

class EndScoresTest {
    /** Tells every colour from every other, as a mod's scoring may. */
    private static final class ByColour implements Scoring {
        @Override
        public long group(int size) {
            return size;
        }

        @Override
        public long boardEnd(List<Integer> leftByColour) {
            return leftByColour.hashCode();
        }

        @Override
        public List<Text> describe() {
            return List.of();
        }
    }

    @Test
    void everyAnswerIsTheScoringsOwn() {
        Scoring scoring = new ByColour();
        EndScores scores = new EndScores(scoring);
        Random random = new Random(1);
        int[] counts = {0, 0, 0, 0, 0, 0, 1, 1, 127, 128};
        for (int trial = 0; trial < 20_000; trial++) {
            int[] left = random.ints(Position.MAX_COLOURS, 0, counts.length)
                    .map(index -> counts[index])
                    .toArray();
            assertThat(scores.of(left))
                    .isEqualTo(scoring.boardEnd(IntStream.of(left).boxed().toList()));
        }
    }
}
