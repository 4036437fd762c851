package org.dolanan.game.blocks.internal.rules;

import java.util.List;
import org.dolanan.api.language.WrittenRules;
import org.dolanan.api.rules.Input;
import org.dolanan.game.blocks.PlacedPiece;
import org.dolanan.game.blocks.RotationSystem;

/** One sixtieth of a second: the presses in order, then key repeat, then gravity and the lock delay. */
final class Tick {
    private final Setup setup;
    private final Timing timing;
    private final Input input;
    private final WrittenRules written;
    private State state;

    private Tick(State before, Input input, WrittenRules written) {
        this.setup = before.setup;
        this.timing = setup.timing();
        this.input = input;
        this.written = written;
        Clock clock = before.clock;
        state = before.with(new Clock(clock.ticks() + 1, clock.direction(), Math.max(0, clock.countdown() - 1)));
    }

    static State after(State before, Input input, WrittenRules written) {
        Tick tick = new Tick(before, input, written);
        tick.run();
        return tick.state;
    }

    private void run() {
        for (int button : input.presses()) {
            press(setup.controls().get(button));
            if (state.isOver() || written.hasEnded()) {
                return;
            }
        }
        repeat();
        if (!input.presses().contains(setup.controls().indexOf(Control.SOFT_DROP))) {
            sink();
        }
        rest();
    }

    private void press(Control control) {
        switch (control) {
            case LEFT, RIGHT -> {
                int direction = control == Control.LEFT ? -1 : 1;
                shift(direction);
                repeatIn(direction, timing.repeatDelay());
            }
            case TURN_RIGHT -> turn(1);
            case TURN_LEFT -> turn(3);
            case TURN_OVER -> turn(2);
            case SOFT_DROP -> {
                state = state.with(state.fall.timed(0, state.fall.rested()));
                fall(1, setup.scoring().softDropPoints());
            }
            case HARD_DROP -> {
                descend(Integer.MAX_VALUE, setup.scoring().hardDropPoints());
                state = state.locked(written);
            }
            case HOLD -> state = state.mayHold() ? state.swapped() : state;
        }
    }

    /** The direction pressed last repeats while it is held. When it is let go, the other one takes over afresh. */
    private void repeat() {
        int direction = state.clock.direction();
        if (direction == 0 || !isHeld(direction < 0 ? Control.LEFT : Control.RIGHT)) {
            int other = isHeld(Control.LEFT) ? -1 : isHeld(Control.RIGHT) ? 1 : 0;
            repeatIn(other, other == 0 ? 0 : timing.repeatDelay());
        } else if (state.clock.countdown() == 0) {
            int shifts = timing.repeatInterval() == 0 ? state.well().width() : 1;
            for (int i = 0; i < shifts; i++) {
                shift(direction);
            }
            repeatIn(direction, timing.repeatInterval());
        }
    }

    private void repeatIn(int direction, int ticks) {
        state = state.with(new Clock(state.ticks(), direction, ticks));
    }

    private boolean isHeld(Control control) {
        return input.isHeld(setup.controls().indexOf(control));
    }

    private void shift(int direction) {
        steer(state.inPlay().shifted(direction, 0), FallingPiece.Last.MOVE);
    }

    private void turn(int quarters) {
        PlacedPiece piece = state.inPlay();
        PlacedPiece turned = piece.turnedTo((piece.turn() + quarters) % 4);
        boolean half = quarters == 2;
        List<RotationSystem.Kick> kicks = half
                ? setup.rotation().halfTurnKicks(piece.shape(), piece.turn())
                : setup.rotation().kicksOfAny(piece.shape(), piece.turn(), turned.turn());
        for (int i = 0; i < kicks.size(); i++) {
            FallingPiece.Last how =
                    !half && i > 0 && i == kicks.size() - 1 ? FallingPiece.Last.LAST_KICK : FallingPiece.Last.TURN;
            if (steer(turned.shifted(kicks.get(i).right(), kicks.get(i).up()), how)) {
                return;
            }
        }
    }

    private boolean steer(PlacedPiece moved, FallingPiece.Last how) {
        boolean fits = state.well().fits(moved);
        if (fits) {
            state = state.with(state.fall.steered(moved, how, timing.lockRestarts()));
        }
        return fits;
    }

    private void sink() {
        boolean soft = isHeld(Control.SOFT_DROP);
        long sunk = state.fall.sunk() + timing.gravity(state.level(), soft);
        state = state.with(state.fall.timed(sunk % Timing.ROW, state.fall.rested()));
        if (sunk >= Timing.ROW) {
            fall((int) (sunk / Timing.ROW), soft ? setup.scoring().softDropPoints() : 0);
        }
    }

    /** Without a lock delay, a piece locks when it is due to fall and cannot. */
    private void fall(int rows, int pointsPerRow) {
        if (descend(rows, pointsPerRow) == 0 && timing.lockDelay() == 0) {
            state = state.locked(written);
        }
    }

    private int descend(int most, int pointsPerRow) {
        PlacedPiece piece = state.inPlay();
        int rows = Math.min(most, piece.row() - state.well().drop(piece).row());
        if (rows > 0) {
            state = state.with(state.fall.movedTo(piece.shifted(0, -rows), FallingPiece.Last.MOVE))
                    .with(state.progress.plus((long) rows * pointsPerRow));
        }
        return rows;
    }

    private void rest() {
        if (timing.lockDelay() > 0 && !state.well().fits(state.inPlay().shifted(0, -1))) {
            int rested = state.fall.rested() + 1;
            state = rested > timing.lockDelay() ? state.locked(written) : state.with(state.fall.timed(0, rested));
        }
    }
}
