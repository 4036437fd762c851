package org.dolanan.api.opponent;

import org.dolanan.api.rules.Rules;

/**
 * A kind of computer player. It is contributed to {@code org.dolanan.api.opponents}, and needs a public constructor
 * without arguments. One that plays any game leaves both type parameters open.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface Opponent<S, M> {
    /** A player for one seat of one game. Build large tables on first use, not here. */
    Player<S, M> open(Rules<S, M> rules, PlayerContext context);
}
