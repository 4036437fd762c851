package org.dolanan.game.dakon.internal.sowing;

import java.util.function.IntUnaryOperator;
import org.dolanan.api.option.Settings;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.internal.options.Options;
import org.dolanan.game.dakon.internal.options.Setup;
import org.dolanan.game.dakon.part.Verdict;
import org.dolanan.game.dakon.state.Ring;
import org.jspecify.annotations.Nullable;

/** When a round is over: shares out the leftover seeds, awards any points, and ends the game or opens the next round. */
final class RoundEnd {
    private static final Messages MESSAGES = Messages.beside(RoundEnd.class);

    private final Setup setup;
    private final Settings settings;
    private final LegalMoves choices;
    private final RoundRefill refill;
    private final Options.Leftovers leftovers;

    RoundEnd(Setup setup, LegalMoves choices, RoundRefill refill) {
        this.setup = setup;
        this.choices = choices;
        this.refill = refill;
        settings = setup.settings;
        leftovers = settings.get(Options.LEFTOVERS);
    }

    /** The state that follows, given the seat that would have been next. */
    State close(MoveInProgress move, Verdict verdict, int due) {
        boolean forPoints = setup.playsForPoints();
        if (verdict == move.verdict || !verdict.settles() && !(forPoints && verdict.loser() >= 0)) {
            return finish(move, verdict);
        }
        boolean last = move.round.number() == setup.rounds;
        if (last && !forPoints) {
            return finish(move, verdict);
        }
        boolean rowsStay = setup.refill == Options.Refill.LOSER_ONLY;
        if (verdict.settles() && !rowsStay) {
            sweep(move);
        }
        int first = move.roundScore(0) + (rowsStay ? move.seedsToPlay(0) : 0);
        int second = move.roundScore(1) + (rowsStay ? move.seedsToPlay(1) : 0);
        int loser = State.loser(verdict, first, second);
        Text over = forPoints ? award(move, loser, last) : refill.obstacle(move, loser);
        if (over != null) {
            return finish(move, Verdict.settle(over));
        }
        if (move.observer != MoveObserver.NOBODY) {
            move.observer.roundEnded(
                    move, new RoundResult(loser, first, second, rowsStay ? gathered(move) : move.cells));
        }
        int opener = nextOpener(move, loser, due);
        refill.begin(move, loser, opener);
        for (int seat : new int[] {opener, 1 - opener}) {
            long legal = choices.legal(move, seat, false);
            if (legal != 0) {
                return move.awaiting(seat, legal, Hands.AT_REST);
            }
        }
        return close(move, Ending.NO_MOVE, opener);
    }

    private State finish(MoveInProgress move, Verdict verdict) {
        if (verdict.settles()) {
            sweep(move);
        }
        return move.finished(verdict);
    }

    /** Gives the round's winner the points, and says why the game is over if it is. */
    private @Nullable Text award(MoveInProgress move, int loser, boolean last) {
        if (loser >= 0) {
            int winner = 1 - loser;
            int doubleAt = settings.get(Options.DOUBLE_AT);
            boolean twice = doubleAt > 0 && move.roundScore(winner) >= doubleAt;
            move.round = move.round.withPoints(move.round.points().plus(winner, twice ? 2 : 1));
            move.observer.noticed(move, twice ? MoveObserver.Notice.TWO_POINTS : MoveObserver.Notice.POINT, winner + 1);
            int target = settings.get(Options.POINTS_TO_WIN);
            if (target > 0 && move.round.points().of(winner) >= target) {
                return MESSAGES.text("end.points", move.round.points().of(winner));
            }
        }
        return last ? MESSAGES.text("end.last-round") : null;
    }

    private int nextOpener(MoveInProgress move, int loser, int due) {
        int other = 1 - move.round.opener();
        int afterDraw = settings.get(Options.DRAW_OPENER) == Options.DrawOpener.ALTERNATE ? other : 1 - due;
        return switch (settings.get(Options.OPENER)) {
            case LOSER -> loser < 0 ? afterDraw : loser;
            case WINNER -> loser < 0 ? afterDraw : 1 - loser;
            case ALTERNATE -> other;
            case FIRST_PLAYER -> 0;
            case LAST_MOVER -> move.mover();
        };
    }

    private void sweep(MoveInProgress move) {
        sweepTo(
                move,
                switch (leftovers) {
                    case ROW_OWNER -> move::owner;
                    case LAST_MOVER -> cell -> move.mover();
                    case NOT_COUNTED -> cell -> -1;
                    case SHARED -> shares(move);
                });
    }

    /** Hands over half of the leftover seeds, the odd one among them, to whoever has fewer; the rest are the other's. */
    private static IntUnaryOperator shares(MoveInProgress move) {
        int poorer = move.seedsWon(0) < move.seedsWon(1) ? 0 : 1;
        int owed = (move.seedsToPlay(0) + move.seedsToPlay(1) + 1) / 2;
        for (long rest = move.pitsToPlay(0) | move.pitsToPlay(1); rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            int seeds = Math.min(owed, move.seeds(cell));
            move.transfer(cell, move.ring().store(poorer), seeds);
            owed -= seeds;
        }
        return cell -> 1 - poorer;
    }

    /** Empties each claimed pit into its claimant's store, and each other pit into that of the seat named for it, if any. */
    static void sweepTo(MoveInProgress move, IntUnaryOperator takers) {
        Ring ring = move.ring();
        boolean moved = false;
        for (int cell = 0; cell < ring.size(); cell++) {
            if (!ring.isStore(cell) && move.seeds(cell) > 0) {
                int taker = move.claimant(cell) >= 0 ? move.claimant(cell) : takers.applyAsInt(cell);
                if (taker >= 0) {
                    move.transfer(cell, ring.store(taker), move.seeds(cell));
                    moved = true;
                }
            }
        }
        if (moved) {
            move.observer.noticed(move, MoveObserver.Notice.SETTLE, move.mover() + 1);
        }
    }

    /** The cells as they would be if each row went to its owner's store. */
    private static short[] gathered(MoveInProgress move) {
        short[] cells = move.cells.clone();
        for (int seat = 0; seat < 2; seat++) {
            cells[move.ring().store(seat)] += (short) move.seedsToPlay(seat);
            for (long rest = move.pitsToPlay(seat); rest != 0; rest &= rest - 1) {
                cells[Long.numberOfTrailingZeros(rest)] = 0;
            }
        }
        return cells;
    }
}
