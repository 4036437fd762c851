package org.example.template;

import java.util.List;
import org.dolanan.api.option.Part;
import org.dolanan.api.option.Settings;
import org.dolanan.api.text.Text;
import org.dolanan.game.fruitcrush.part.Scoring;

/** Scoring that rewards cascades far above the move's own lines. */
public final class Avalanche implements Part<Scoring>, Scoring {
    @Override
    public Scoring create(Settings settings) {
        return this;
    }

    /** A move's own lines are wave 1, and each cascade is the next wave. */
    @Override
    public long line(int length, int wave) {
        return 10L * length * wave * wave;
    }

    @Override
    public List<Text> describe(boolean specials) {
        return List.of(Text.literal("Each fruit in a line scores 10, times the square of its wave."));
    }
}
