package org.dolanan.game.popstar.internal.plan;

/** What is measured on a board. "Others" are the stars that are not of the spared colour. */
enum Feature {
    /** Always one. */
    BASE,
    /** Others with no neighbour of their colour. */
    LONE,
    LONE_SPARED,
    /** The lone others times their share of all the others. */
    LONE_SQUARED,
    /** Lone others on the floor. */
    LONE_LOW,

    /** Upright runs of one colour. Stars in a run never part. */
    RUNS,
    RUNS_SPARED,
    /** Groups and lone stars, counted by Euler's formula, which is exact but for a ring around another colour. */
    PIECES,
    PIECES_SPARED,
    /** Others with their colour diagonally to the right. */
    DIAGONALS,

    COLUMNS,
    COLUMNS_SPARED,
    /** Neighbouring columns that both hold the spared colour, but not side by side. */
    SEAMS,
    /** Seams between columns in which no other star can be popped. */
    DEAD_SEAMS,
    /** Seams whose spared stars do not even touch at a corner. */
    WIDE_SEAMS,
    /** Columns in which some other star can be popped. */
    LIVE_COLUMNS,

    /** Lone stars on the board's remains: what would be left if the spared colour were popped now. */
    LONE_REMAINS,
    RUNS_REMAINS,
    PIECES_REMAINS,
    /** Stretches of neighbouring columns that hold a colour. */
    STRETCHES,
    STRETCHES_SPARED,
    /** Others with no more of their colour in their own column or the next on either side. */
    ORPHANS,
    /** Colours with one star left, which rule out an empty board. */
    STRANDED,
    /** Colours that have stars left. */
    PALETTE,
    STARS_SPARED,
    /** The points of the others' groups as they stand. From here on, features are in points. */
    GROUPS,
    GROUPS_SPARED,
    /** The points of the greatest spared group if half of the other spared stars joined it. */
    GATHERING,
    /** The points of each other colour if it were one group. */
    COLOURS,
    /** The same, of the commonest other colour alone. */
    COLOUR_SECOND,
    COLOUR_SPARED;

    static final int COUNT = values().length;

    boolean isInPoints() {
        return compareTo(GROUPS) >= 0;
    }
}
