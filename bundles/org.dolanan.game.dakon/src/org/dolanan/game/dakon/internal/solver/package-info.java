/** Exact values of Kalah positions. The stores never matter to play, so everything here is about a position's <em>share</em>: how many of the seeds in play the mover gets with best play on both sides. */
@NullMarked
package org.dolanan.game.dakon.internal.solver;

import org.jspecify.annotations.NullMarked;
