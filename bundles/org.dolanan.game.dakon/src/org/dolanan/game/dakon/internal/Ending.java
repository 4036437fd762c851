package org.dolanan.game.dakon.internal;

import static org.dolanan.game.dakon.internal.Dakon.MESSAGES;

import java.util.Arrays;
import java.util.Optional;
import org.dolanan.game.dakon.part.PitRule;
import org.dolanan.game.dakon.part.Verdict;
import org.dolanan.game.dakon.state.Ring;
import org.jspecify.annotations.Nullable;

/** After the sowing: whether the round is over, and otherwise who chooses next. */
final class Ending {
    static final Verdict ROW_EMPTY = settle("end.row-empty");
    private static final Verdict BOARD_EMPTY = settle("end.board-empty");
    private static final Verdict FEW_SEEDS = settle("end.few-seeds");
    static final Verdict MAJORITY = settle("end.majority");
    static final Verdict NO_MOVE = settle("end.no-move");
    static final Verdict REPETITION = settle("end.repetition");
    static final Verdict IDLE = settle("end.idle");

    private final Setup setup;
    private final Choices choices;
    private final Rounds rounds;
    private final Options.EmptyRow emptyRow;
    private final Options.NoMove noMove;
    private final Options.Leftovers leftovers;
    private final boolean majority;
    private final boolean repetition;
    private final int seedsLeft;
    private final int idleLimit;

    Ending(Setup setup, Choices choices) {
        this.setup = setup;
        this.choices = choices;
        rounds = new Rounds(setup);
        emptyRow = setup.settings.get(Options.EMPTY_ROW);
        noMove = setup.settings.get(Options.NO_MOVE);
        leftovers = setup.settings.get(Options.LEFTOVERS);
        majority = setup.settings.get(Options.MAJORITY);
        repetition = setup.settings.get(Options.REPETITION);
        seedsLeft = setup.settings.get(Options.SEEDS_LEFT);
        idleLimit = setup.settings.get(Options.IDLE_LIMIT);
    }

    private static Verdict settle(String key) {
        return Verdict.settle(MESSAGES.text(key));
    }

    /** The state after a move, given the seat that is due to choose and its extra turns so far. */
    State conclude(State before, Table table, int due, int extraTurns) {
        Verdict verdict = judge(table);
        if (verdict != null) {
            return close(table, verdict);
        }
        int next = due;
        int legal = choices.legal(table, next, false);
        if (legal == 0 && noMove == Options.NoMove.PASS) {
            next = 1 - due;
            legal = choices.legal(table, next, false);
        }
        if (legal == 0) {
            return close(
                    table,
                    noMove == Options.NoMove.LOSE ? Verdict.lostBy(due, MESSAGES.text("end.stuck", due + 1)) : NO_MOVE);
        }
        boolean quiet = table.store(0) == before.store(0) && table.store(1) == before.store(1) && !before.isOpening();
        State earlier = quiet && repetition ? before : null;
        int idle = quiet && setup.mayCircle() ? before.idle() + 1 : 0;
        if (repeats(earlier, table, next)) {
            return close(table, REPETITION);
        }
        if (idle >= idleLimit) {
            return close(table, IDLE);
        }
        if (next != due) {
            table.witness.noticed(table, Witness.Notice.PASS, due + 1);
        } else if (next == table.mover && !before.isOpening()) {
            table.witness.noticed(table, Witness.Notice.EXTRA_TURN, next + 1);
        }
        return new State(
                setup,
                table.cells,
                next,
                legal,
                table.round,
                Hands.AT_REST,
                next == due ? extraTurns : 0,
                idle,
                earlier,
                null);
    }

    private @Nullable Verdict judge(Table table) {
        for (PitRule rule : setup.rules) {
            Optional<Verdict> verdict = rule.ending(table, table.mover);
            if (verdict.isPresent()) {
                return verdict.get();
            }
        }
        int first = table.seedsInRow(0);
        int second = table.seedsInRow(1);
        if (emptyRow == Options.EmptyRow.OWNER_LOSES && (first == 0) != (second == 0)) {
            int loser = first == 0 ? 0 : 1;
            return Verdict.lostBy(loser, MESSAGES.text("end.row-lost", loser + 1));
        }
        if (emptyRow != Options.EmptyRow.PLAY_ON && (first == 0 || second == 0)) {
            return ROW_EMPTY;
        }
        if (majority && table.store(table.mover) > table.store(1 - table.mover) + first + second) {
            return MAJORITY;
        }
        if (first + second <= seedsLeft) {
            return first + second == 0 ? BOARD_EMPTY : FEW_SEEDS;
        }
        return null;
    }

    private static boolean repeats(@Nullable State latest, Table table, int next) {
        for (State past = latest; past != null; past = past.earlier()) {
            if (past.turn() == next && Arrays.equals(past.cells(), table.cells)) {
                return true;
            }
        }
        return false;
    }

    private State close(Table table, Verdict verdict) {
        if (verdict.loser() >= 0) {
            return table.finished(verdict);
        }
        sweep(table);
        if (table.round.number() == setup.rounds) {
            return table.finished(verdict);
        }
        Verdict beaten = rounds.refill(table);
        if (beaten != null) {
            return table.finished(beaten);
        }
        for (int seat : new int[] {table.round.opener(), 1 - table.round.opener()}) {
            int legal = choices.legal(table, seat, false);
            if (legal != 0) {
                return table.awaiting(seat, legal, Hands.AT_REST);
            }
        }
        return close(table, NO_MOVE);
    }

    private void sweep(Table table) {
        if (leftovers == Options.Leftovers.NOT_COUNTED || table.seedsInRow(0) + table.seedsInRow(1) == 0) {
            return;
        }
        Ring ring = setup.ring;
        for (int cell = 0; cell < ring.size(); cell++) {
            if (!ring.isStore(cell)) {
                int taker = leftovers == Options.Leftovers.ROW_OWNER ? ring.owner(cell) : table.mover;
                table.shift(cell, ring.store(taker), table.cells[cell]);
            }
        }
        table.witness.noticed(table, Witness.Notice.SETTLE, table.mover + 1);
    }
}
