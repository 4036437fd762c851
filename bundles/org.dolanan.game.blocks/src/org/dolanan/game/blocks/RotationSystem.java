package org.dolanan.game.blocks;

import java.util.List;
import org.dolanan.api.text.Text;

/** The part for the option {@code rotation}: it decides where a turned piece may go. It must be immutable. */
public interface RotationSystem {
    /** A shift of a turned piece, in cells. */
    record Kick(int right, int up) {}

    /**
     * The shifts to try, in order, after the shape's box has made a quarter turn. The first that fits is taken; if none
     * does, the piece stays as it was. A T-spin that takes the last of several is never a mini.
     */
    List<Kick> kicks(Shape shape, int fromTurn, int toTurn);

    /** Its rule, as a sentence. */
    Text describe();

    /**
     * The shifts to try for a piece of any shape. The default gives another shape those of the tetromino that is nearest
     * in size: the I's if its box is over three wide, and otherwise the T's.
     *
     * @since 1.1
     */
    default List<Kick> kicksOfAny(Polyomino shape, int fromTurn, int toTurn) {
        return kicks(shape.tetromino().orElse(shape.box() > 3 ? Shape.I : Shape.T), fromTurn, toTurn);
    }

    /**
     * Its rule for a variant with these shapes, as a sentence.
     *
     * @since 1.1
     */
    default Text describe(List<Polyomino> shapes) {
        return describe();
    }

    /**
     * The shifts to try after a half turn. By default the piece turns over only if it fits where it is.
     *
     * @since 1.1
     */
    default List<Kick> halfTurnKicks(Polyomino shape, int fromTurn) {
        return List.of(new Kick(0, 0));
    }
}
