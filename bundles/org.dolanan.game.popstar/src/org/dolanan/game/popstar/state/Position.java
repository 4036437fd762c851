package org.dolanan.game.popstar.state;

import java.util.List;
import java.util.OptionalLong;
import org.dolanan.api.rules.Square;

/**
 * An immutable state of a run, or one picture within a move. Only PopStar implements this. The motions and subjects of
 * steps name a star by its square, such as {@code c3}.
 */
public interface Position {
    /** The most colours that a board can have. */
    int MAX_COLOURS = 9;

    int columns();

    int rows();

    /** The colour on a square, from 0, or -1 if it is empty. */
    int colour(Square square);

    /** The stars joined to a square, itself first; none if it is empty. */
    List<Square> group(Square square);

    /** What popping a group of two or more scores. */
    long points(int size);

    long score();

    /** The board being played, from 1. */
    int level();

    /** The most boards that the run can have. */
    int levels();

    /** The score that this board must end on for the run to go on, if there is one. */
    OptionalLong target();
}
