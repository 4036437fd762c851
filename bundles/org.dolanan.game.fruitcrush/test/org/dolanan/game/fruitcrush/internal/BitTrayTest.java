package org.dolanan.game.fruitcrush.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.Projects;
import org.dolanan.game.fruitcrush.state.Position;
import org.dolanan.game.fruitcrush.state.Swap;
import org.junit.jupiter.api.Test;

class BitTrayTest {
    private static final Catalog CATALOG = Projects.catalog(Path.of("."));

    @Test
    void itScoresAndCountsSwapsAsTheRulesDoThroughWholeGames() {
        Dice.Roller roller = Dice.seeded(5).roller();
        int moves = 0;
        for (int game = 0; game < 200; game++) {
            Rules<Position, Swap> rules = CATALOG.ruleset(
                            "fruitcrush/classic",
                            "width=" + Math.min(8, 3 + roller.below(9)),
                            "height=" + Math.min(8, 3 + roller.below(9)),
                            "fruits=" + (4 + roller.below(4)),
                            "moves=60",
                            "scoring={use=\"lines\", cascade-multiplier=true}")
                    .rules();
            State state = State.of(rules.start(roller.split()));
            BitTray tray = new BitTray(state.setup());
            tray.load(state.tray());
            for (; !rules.status(state).isOver(); moves++) {
                assertThat(tray.findSwaps()).isEqualTo(rules.moves(state).size());
                Swap swap = roller.pick(rules.moves(state));
                State after = State.of(rules.apply(state, swap));
                assertThat(tray.play(
                                BitTray.cell(swap.first()),
                                BitTray.cell(swap.second()),
                                state.dice().roller()))
                        .isEqualTo(after.score() - state.score());
                state = after;
            }
        }
        assertThat(moves).isGreaterThan(3000);
    }
}
