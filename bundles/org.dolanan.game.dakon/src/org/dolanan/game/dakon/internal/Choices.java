package org.dolanan.game.dakon.internal;

import static org.dolanan.game.dakon.internal.Dakon.MESSAGES;

import java.util.Optional;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.part.PitRule;

/** Which pits a player may choose, and why not the others. */
final class Choices {
    private static final Optional<Text> MUST_FEED = Optional.of(MESSAGES.text("refusal.feed"));
    private static final Optional<Text> GRAND_SLAM = Optional.of(MESSAGES.text("refusal.slam"));

    private final Setup setup;
    private final Sower sower;
    private final boolean mustFeed;
    private final boolean slamIllegal;

    Choices(Setup setup, Sower sower) {
        this.setup = setup;
        this.sower = sower;
        mustFeed = setup.settings.get(Options.MUST_FEED);
        slamIllegal = setup.settings.get(Options.GRAND_SLAM) == Options.GrandSlam.ILLEGAL;
    }

    /** A bit for each legal pit, pit 1 lowest. */
    int legal(Table table, int seat, boolean opening) {
        int legal = 0;
        int first = setup.ring.cell(seat, 1);
        for (int index = 0; index < setup.ring.pits(); index++) {
            if (table.cells[first + index] > 0
                    && objection(table, seat, index + 1, opening).isEmpty()) {
                legal |= 1 << index;
            }
        }
        return legal;
    }

    /** Why a pit that holds seeds may not be chosen. In a simultaneous opening nobody knows where a sowing ends. */
    Optional<Text> objection(Table table, int seat, int pit, boolean opening) {
        for (PitRule rule : setup.rules) {
            Optional<Text> reason = rule.forbids(table, seat, setup.ring.cell(seat, pit));
            if (reason.isPresent()) {
                return reason;
            }
        }
        boolean starving = mustFeed && table.seedsInRow(1 - seat) == 0;
        if (opening || !starving && !slamIllegal) {
            return Optional.empty();
        }
        Table trial = table.trial(seat);
        sower.sow(trial, new Hand(seat, 0), pit);
        if (starving && !trial.fed) {
            return MUST_FEED;
        }
        return slamIllegal && trial.isGrandSlam() ? GRAND_SLAM : Optional.empty();
    }
}
