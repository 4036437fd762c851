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
        boolean tried = needsTrial(table, seat, opening);
        for (int index = 0; index < setup.ring.pits(); index++) {
            if (table.cells[first + index] > 0
                    && forbidden(table, seat, index + 1).isEmpty()
                    && (!tried || trial(table, seat, index + 1).isEmpty())) {
                legal |= 1 << index;
            }
        }
        return legal;
    }

    /** Why a pit that holds seeds may not be chosen. */
    Optional<Text> objection(Table table, int seat, int pit, boolean opening) {
        Optional<Text> reason = forbidden(table, seat, pit);
        return reason.isEmpty() && needsTrial(table, seat, opening) ? trial(table, seat, pit) : reason;
    }

    private Optional<Text> forbidden(Table table, int seat, int pit) {
        for (PitRule rule : setup.rules) {
            Optional<Text> reason = rule.forbids(table, seat, setup.ring.cell(seat, pit));
            if (reason.isPresent()) {
                return reason;
            }
        }
        return Optional.empty();
    }

    /** In a simultaneous opening nobody knows where a sowing ends, so nothing that depends on that is forbidden. */
    private boolean needsTrial(Table table, int seat, boolean opening) {
        return !opening && (slamIllegal || mustFeed(table, seat));
    }

    private boolean mustFeed(Table table, int seat) {
        return mustFeed && table.seedsInRow(1 - seat) == 0;
    }

    private Optional<Text> trial(Table table, int seat, int pit) {
        Table trial = table.trial(seat);
        sower.sow(trial, new Hand(seat, 0), pit);
        if (mustFeed(table, seat) && !trial.fed) {
            return MUST_FEED;
        }
        return slamIllegal && trial.isGrandSlam() ? GRAND_SLAM : Optional.empty();
    }
}
