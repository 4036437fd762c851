package org.dolanan.game.dakon.internal.text;

import java.util.List;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.internal.options.Options;
import org.dolanan.game.dakon.internal.options.Setup;
import org.dolanan.game.dakon.internal.sowing.MoveInProgress;
import org.dolanan.game.dakon.internal.sowing.RoundResult;

/** Says who took a round, and how the next is laid out. Rules do not know the players' names, so it uses none. */
final class RoundSummary {
    private static final Messages MESSAGES = Messages.beside(RoundSummary.class);

    private RoundSummary() {}

    static Text of(MoveInProgress move, RoundResult result) {
        return Text.join(" ", List.of(outcome(move.mover(), result), sequel(move.setup)));
    }

    private static Text outcome(int mover, RoundResult result) {
        if (result.loser() < 0) {
            return MESSAGES.text("round.drawn", result.first());
        }
        int won = result.loser() == 0 ? result.second() : result.first();
        int lost = result.loser() == 0 ? result.first() : result.second();
        return won > lost
                ? MESSAGES.text("round.won", won, lost)
                : MESSAGES.text(result.loser() == mover ? "round.mover-lost" : "round.mover-won");
    }

    private static Text sequel(Setup setup) {
        String burnt = setup.settings.get(Options.BURNT_PITS) ? ".burnt" : "";
        return MESSAGES.text(
                switch (setup.refill) {
                    case OWN_ROW -> "round.next.own-row" + burnt;
                    case LOSER_ONLY -> "round.next.loser-only" + burnt;
                    case EVENLY -> "round.next.evenly";
                    case TERRITORY, WHOLE_TERRITORY -> "round.next.territory";
                    case AFRESH -> "round.next.afresh";
                });
    }
}
