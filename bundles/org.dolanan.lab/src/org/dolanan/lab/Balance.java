package org.dolanan.lab;

import java.util.Map;
import org.dolanan.core.catalog.Ruleset;

/**
 * What was measured of one variant.
 *
 * @param contest the skilled player against random ones, from each seat in turn; none for one player
 * @param limit the moves after which a game was stopped
 */
public record Balance(Ruleset ruleset, FirstTurn firstTurn, Series random, Series skilled, Series contest, int limit) {
    public boolean isSolo() {
        return ruleset.traits().players() == 1;
    }

    /** How often each rule fires: in random games, or in skilled ones for one player, since those get further. */
    public Map<String, Double> events() {
        return (isSolo() ? skilled : random).events();
    }
}
