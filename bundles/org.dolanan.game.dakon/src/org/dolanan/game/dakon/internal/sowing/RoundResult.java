package org.dolanan.game.dakon.internal.sowing;

/**
 * How a round ended, when another follows.
 *
 * @param loser the seat that lost it, or -1 after a draw
 * @param first what player 1 won in it
 * @param second what player 2 won in it
 * @param counted the cells, with all the seeds that were won in their stores
 */
public record RoundResult(int loser, int first, int second, short[] counted) {}
