package org.dolanan.game.fruitcrush.internal;

import java.util.OptionalInt;
import java.util.OptionalLong;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Square;
import org.dolanan.game.fruitcrush.state.Position;
import org.dolanan.game.fruitcrush.state.Power;

/** A position. {@code played} counts moves only where they are limited. */
record State(Setup setup, Tray tray, long score, int played, Dice dice) implements Position {
    static State of(Position position) {
        return (State) position;
    }

    boolean isOutOfMoves() {
        return setup.moves() > 0 && played >= setup.moves();
    }

    State showing(Tray shown, long newScore) {
        return new State(setup, shown.copy(), newScore, played, dice);
    }

    @Override
    public int columns() {
        return tray.columns;
    }

    @Override
    public int rows() {
        return tray.rows;
    }

    @Override
    public int fruit(Square square) {
        return tray.fruit(tray.cell(square));
    }

    @Override
    public Power power(Square square) {
        return tray.power(tray.cell(square));
    }

    @Override
    public OptionalInt movesLeft() {
        return setup.moves() > 0 ? OptionalInt.of(setup.moves() - played) : OptionalInt.empty();
    }

    @Override
    public OptionalLong target() {
        return setup.target() > 0 ? OptionalLong.of(setup.target()) : OptionalLong.empty();
    }
}
