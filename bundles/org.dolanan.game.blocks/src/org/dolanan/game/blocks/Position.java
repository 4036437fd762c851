package org.dolanan.game.blocks;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.rules.Input;
import org.dolanan.api.rules.RealTimeRules;

/**
 * A state of the game, for renderers and players. Only the game implements this. A move is an {@link Input} where the
 * rules are {@link RealTimeRules}, and a {@link Placement} otherwise, so declare the move type as {@code Object}.
 */
public interface Position {
    Well well();

    /** The piece in play. Without a clock it waits above the well. */
    Piece piece();

    /** The coming shapes that the player may see, the next first. */
    List<Shape> previews();

    /** Whether the rules have a hold. */
    boolean hasHold();

    Optional<Shape> held();

    /** Whether the piece in play can still be put on hold. */
    boolean mayHold();

    long score();

    /** The rows cleared so far. */
    long rows();

    /** The rows that win the game, or 0 if it goes on. */
    int goal();

    int level();

    /** How many pieces have locked. */
    long pieces();

    /** The ticks played; 0 without a clock. */
    long ticks();

    /** The last piece that locked. */
    Optional<Landing> landing();

    boolean isOver();
}
