package org.dolanan.game.dakon.internal;

import java.util.List;
import org.dolanan.api.option.Option;
import org.dolanan.game.dakon.part.PitRule;

/** What a variant file can set. The defaults are the Javanese rules. */
final class Options {
    enum Direction {
        COUNTERCLOCKWISE,
        CLOCKWISE
    }

    enum Stores {
        NONE,
        OWN,
        BOTH
    }

    enum EmptiedPit {
        SOWN,
        SKIPPED,
        FIRST_SEED
    }

    enum Relay {
        NONE,
        LANDING_PIT,
        NEXT_PIT
    }

    enum GrandSlam {
        ALLOWED,
        ILLEGAL,
        CAPTURES_NOTHING
    }

    enum NoMove {
        PASS,
        END,
        LOSE
    }

    enum EmptyRow {
        PLAY_ON,
        END,
        OWNER_LOSES
    }

    enum Leftovers {
        ROW_OWNER,
        LAST_MOVER,
        NOT_COUNTED
    }

    enum Start {
        ALTERNATING,
        SIMULTANEOUS
    }

    enum Opener {
        LOSER,
        WINNER,
        ALTERNATE,
        FIRST_PLAYER
    }

    static final Option<Integer> PITS = named(Option.integer("pits", 7, 1, 16));
    static final Option<List<Integer>> SEEDS = named(Option.integers("seeds", List.of(7), 1, 30));
    static final Option<Direction> DIRECTION = named(Option.choice("direction", Direction.COUNTERCLOCKWISE));
    static final Option<Stores> STORES = named(Option.choice("stores-sown", Stores.OWN));
    static final Option<EmptiedPit> EMPTIED_PIT = named(Option.choice("emptied-pit", EmptiedPit.SOWN));
    static final Option<Relay> RELAY = named(Option.choice("relay", Relay.LANDING_PIT));
    static final Option<Integer> RELAY_LIMIT = named(Option.integer("relay-limit", 100, 1, 500));
    static final Option<Boolean> EXTRA_TURN = named(Option.flag("extra-turn", true));
    static final Option<Integer> EXTRA_TURN_LIMIT = named(Option.integer("extra-turn-limit", 0, 0, 99));
    static final Option<Boolean> MUST_FEED = named(Option.flag("must-feed", false));
    static final Option<GrandSlam> GRAND_SLAM = named(Option.choice("grand-slam", GrandSlam.ALLOWED));
    static final Option<List<PitRule>> CAPTURES = named(Option.parts("captures", PitRule.class, "nembak", "mikul"));
    static final Option<NoMove> NO_MOVE = named(Option.choice("no-move", NoMove.PASS));
    static final Option<EmptyRow> EMPTY_ROW = named(Option.choice("empty-row", EmptyRow.PLAY_ON));
    static final Option<Boolean> MAJORITY = named(Option.flag("end-on-majority", false));
    static final Option<Boolean> REPETITION = named(Option.flag("end-on-repetition", false));
    static final Option<Integer> SEEDS_LEFT = named(Option.integer("end-at-seeds", 0, 0, 99));
    static final Option<Integer> IDLE_LIMIT = named(Option.integer("idle-limit", 100, 1, 1000));
    static final Option<Leftovers> LEFTOVERS = named(Option.choice("leftovers", Leftovers.ROW_OWNER));
    static final Option<Start> OPENING = named(Option.choice("opening", Start.ALTERNATING));
    static final Option<Integer> ROUNDS = named(Option.integer("rounds", 1, 1, 9));
    static final Option<Integer> PITS_TO_FILL = named(Option.integer("pits-to-fill", 1, 1, 16));
    static final Option<Boolean> BURNT_PITS = named(Option.flag("burnt-pits", true));
    static final Option<Opener> OPENER = named(Option.choice("round-opener", Opener.LOSER));

    static final List<Option<?>> ALL = List.of(
            PITS,
            SEEDS,
            DIRECTION,
            STORES,
            EMPTIED_PIT,
            RELAY,
            RELAY_LIMIT,
            EXTRA_TURN,
            EXTRA_TURN_LIMIT,
            MUST_FEED,
            GRAND_SLAM,
            CAPTURES,
            NO_MOVE,
            EMPTY_ROW,
            MAJORITY,
            REPETITION,
            SEEDS_LEFT,
            IDLE_LIMIT,
            LEFTOVERS,
            OPENING,
            ROUNDS,
            PITS_TO_FILL,
            BURNT_PITS,
            OPENER);

    private Options() {}

    private static <T> Option<T> named(Option<T> option) {
        return option.described(Dakon.MESSAGES, "option");
    }
}
