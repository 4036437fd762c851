package org.dolanan.game.fruitcrush.state;

import java.util.OptionalInt;
import java.util.OptionalLong;
import org.dolanan.api.rules.Square;

/**
 * An immutable state of a game, or one picture within a move. Only Fruit Crush implements this. The motions and
 * subjects of steps name a fruit by its square, such as {@code c3}; new fruit falls from squares above the top row.
 */
public interface Position {
    /** Strawberry, kiwi, watermelon, orange, grapes, coconut and banana, in that order. */
    int MAX_FRUITS = 7;

    int columns();

    int rows();

    /** The kind of fruit on a square, from 0; -1 if it is empty or holds a {@link Power#RAINBOW}. */
    int fruit(Square square);

    Power power(Square square);

    long score();

    /** The moves left, if they are limited. */
    OptionalInt movesLeft();

    /** The score to reach, if there is one. */
    OptionalLong target();
}
