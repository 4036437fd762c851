package org.dolanan.game.dakon.internal.packed;

/**
 * The mover's side and the other side after a move.
 *
 * @param again whether the move earned another
 */
public record Sown(long own, long other, boolean again) {
    public boolean hasEmptyRow() {
        return (own & Side.ROW) == 0 || (other & Side.ROW) == 0;
    }
}
