package org.example.template;

import java.util.List;
import org.dolanan.api.option.Part;
import org.dolanan.api.option.Settings;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.part.Event;
import org.dolanan.game.dakon.part.PitRule;
import org.dolanan.game.dakon.part.Sowing;

/** A capture: when the last seed makes its pit equal to the one opposite, take both. */
public final class Twins implements Part<PitRule>, PitRule {
    /** Names the capture in the move list and in the balance report. */
    private static final Event TWINS = Event.of("twins", Text.literal("Twins"));

    @Override
    public PitRule create(Settings settings) {
        return this;
    }

    /** The sowing has stopped in this cell. {@link PitRule} has hooks for the other moments of a move. */
    @Override
    public void landed(Sowing sowing, int cell) {
        int opposite = sowing.ring().opposite(cell);
        if (sowing.seeds(cell) == sowing.seeds(opposite)) {
            sowing.capture(TWINS, sowing.mover(), cell, opposite);
        }
    }

    @Override
    public List<Text> describe() {
        return List.of(Text.literal("Twins: if your last seed makes its pit equal to the one opposite, take both."));
    }
}
