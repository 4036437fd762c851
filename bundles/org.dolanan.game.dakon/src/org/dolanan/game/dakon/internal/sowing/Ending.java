package org.dolanan.game.dakon.internal.sowing;

import java.util.Arrays;
import java.util.Optional;
import org.dolanan.api.text.Messages;
import org.dolanan.game.dakon.internal.options.Options;
import org.dolanan.game.dakon.internal.options.Setup;
import org.dolanan.game.dakon.part.PitRule;
import org.dolanan.game.dakon.part.Verdict;
import org.jspecify.annotations.Nullable;

/** After the sowing: whether the round is over, and otherwise who chooses next. */
public final class Ending {
    private static final Messages MESSAGES = Messages.beside(Ending.class);

    public static final Verdict ROW_EMPTY = settle("end.row-empty");
    public static final Verdict MAJORITY = settle("end.majority");
    public static final Verdict NO_MOVE = settle("end.no-move");
    public static final Verdict REPETITION = settle("end.repetition");
    public static final Verdict IDLE = settle("end.idle");
    private static final Verdict BOARD_EMPTY = settle("end.board-empty");
    private static final Verdict FEW_SEEDS = settle("end.few-seeds");
    private static final Verdict EARLY_WIN = settle("end.early-win");
    private static final Verdict UNFED = settle("end.unfed");

    private final Setup setup;
    private final LegalMoves choices;
    private final RoundRefill refill;
    private final RoundEnd roundEnd;
    private final boolean majority;
    private final boolean earlyWin;
    private final boolean repetition;
    private final boolean unfedTakesAll;
    private final int seedsLeft;
    private final int idleLimit;

    Ending(Setup setup, LegalMoves choices) {
        this.setup = setup;
        this.choices = choices;
        refill = new RoundRefill(setup);
        roundEnd = new RoundEnd(setup, choices, refill);
        majority = setup.settings.get(Options.MAJORITY);
        earlyWin = setup.settings.get(Options.EARLY_WIN);
        repetition = setup.settings.get(Options.REPETITION);
        unfedTakesAll = setup.settings.get(Options.UNFED_TAKES_ALL) && setup.settings.get(Options.MUST_FEED);
        seedsLeft = setup.settings.get(Options.SEEDS_LEFT);
        idleLimit = setup.settings.get(Options.IDLE_LIMIT);
    }

    private static Verdict settle(String key) {
        return Verdict.settle(MESSAGES.text(key));
    }

    /** The state after a move, given the seat that is due to choose and its extra turns so far. */
    State conclude(State before, MoveInProgress move, int due, int extraTurns) {
        move.hand.backwards = false;
        if (move.round.moves() < setup.movesCounted) {
            move.round = move.round.withMoves(move.round.moves() + 1);
        }
        Verdict verdict = move.verdict != null ? move.verdict : judge(move);
        if (verdict != null) {
            return roundEnd.close(move, verdict, due);
        }
        int next = due;
        long legal = choices.legal(move, next, false);
        if (legal == 0 && setup.noMove == Options.NoMove.PASS) {
            next = 1 - due;
            legal = choices.legal(move, next, false);
        }
        if (legal == 0) {
            return stuck(move, due);
        }
        boolean quiet = (repetition || setup.mayCircle()) && isQuiet(before, move) && !before.isOpening();
        State earlier = quiet && repetition ? before : null;
        int idle = quiet && setup.mayCircle() ? before.idle() + 1 : 0;
        if (repeats(earlier, move, next)) {
            return roundEnd.close(move, REPETITION, due);
        }
        if (idle >= idleLimit) {
            return roundEnd.close(move, IDLE, due);
        }
        if (next != due) {
            move.observer.noticed(move, MoveObserver.Notice.PASS, due + 1);
        } else if (next == move.mover() && !before.isOpening()) {
            move.observer.noticed(move, extraTurnNotice(move, move.hand), next + 1);
        }
        return new State(
                setup,
                move.cells,
                next,
                legal,
                move.round,
                Hands.AT_REST,
                next == due ? extraTurns : 0,
                idle,
                earlier,
                null);
    }

    static MoveObserver.Notice extraTurnNotice(MoveInProgress move, Hand hand) {
        return hand.cell == move.ring().store(hand.seat)
                ? MoveObserver.Notice.EXTRA_TURN
                : MoveObserver.Notice.PLAY_AGAIN;
    }

    private State stuck(MoveInProgress move, int due) {
        if (setup.noMove == Options.NoMove.LOSE) {
            return roundEnd.close(move, Verdict.lostBy(due, MESSAGES.text("end.stuck")), due);
        }
        if (unfedTakesAll && move.seedsToPlay(1 - due) == 0) {
            RoundEnd.sweepTo(move, cell -> 1 - due);
            return roundEnd.close(move, UNFED, due);
        }
        return roundEnd.close(move, NO_MOVE, due);
    }

    /** Whether no seed was won. Seeds that a rule took back and that are won again do not count, or play need never end. */
    private boolean isQuiet(State before, MoveInProgress move) {
        int peak = Math.max(before.seedsWon(0) + before.seedsWon(1), move.round.peak());
        int won = move.seedsWon(0) + move.seedsWon(1);
        if (setup.drawsOnStores) {
            move.round = move.round.withPeak(won < peak ? peak : 0);
        }
        return won <= peak;
    }

    private @Nullable Verdict judge(MoveInProgress move) {
        int mover = move.mover();
        for (PitRule rule : setup.all.ending) {
            Optional<Verdict> verdict = rule.ending(move, mover);
            if (verdict.isPresent()) {
                return verdict.get();
            }
        }
        int own = move.seedsToPlay(mover);
        int other = move.seedsToPlay(1 - mover);
        Verdict verdict = own == 0 || other == 0 ? onEmptyRow(mover, own == 0, other == 0) : null;
        if (verdict != null) {
            return verdict;
        }
        if (majority && move.seedsWon(mover) > move.seedsWon(1 - mover) + own + other) {
            return MAJORITY;
        }
        if (earlyWin
                && refill.hasLost(
                        Math.min(move.seedsWon(0), move.seedsWon(1)) + own + other,
                        Math.max(move.seedsWon(0), move.seedsWon(1)))) {
            return refill.carriesSeedsOver() ? EARLY_WIN : MAJORITY;
        }
        if (own + other == 0) {
            return setup.goal == Options.Goal.IMMOBILISE ? null : BOARD_EMPTY;
        }
        return seedsLeft > 0 && move.seedsInRow(0) + move.seedsInRow(1) <= seedsLeft ? FEW_SEEDS : null;
    }

    private @Nullable Verdict onEmptyRow(int mover, boolean own, boolean other) {
        if (setup.goal == Options.Goal.CLEAR) {
            int winner = own ? mover : 1 - mover;
            return Verdict.lostBy(1 - winner, MESSAGES.text("end.row-cleared"));
        }
        if (setup.goal == Options.Goal.DEPRIVE || setup.emptyRow == Options.EmptyRow.OWNER_LOSES && own != other) {
            int loser = other ? 1 - mover : mover;
            return Verdict.lostBy(loser, MESSAGES.text("end.row-lost"));
        }
        boolean playsOn =
                setup.emptyRow == Options.EmptyRow.PLAY_ON || setup.emptyRow == Options.EmptyRow.END_IF_MOVERS && !own;
        return playsOn ? null : ROW_EMPTY;
    }

    private static boolean repeats(@Nullable State latest, MoveInProgress move, int next) {
        for (State past = latest; past != null; past = past.earlier()) {
            if (past.turn() == next && Arrays.equals(past.cells(), move.cells)) {
                return true;
            }
        }
        return false;
    }
}
