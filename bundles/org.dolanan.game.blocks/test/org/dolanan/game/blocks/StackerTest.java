package org.dolanan.game.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.rules.Dice;
import org.dolanan.game.blocks.internal.player.Stacker;
import org.dolanan.game.blocks.internal.rules.State;
import org.dolanan.testkit.Allowance;
import org.dolanan.testkit.PlainContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StackerTest {
    @TempDir
    Path cache;

    private Player<State, Object> open(Table table) {
        return new Stacker().open(table.rules, new PlainContext(cache));
    }

    private static void playOut(Table table, Supplier<Player<State, Object>> player) {
        for (int move = 0; !table.state.isOver(); move++) {
            State seen = table.rules.disguise(table.state, 0, Dice.seeded(move));
            table.state =
                    table.rules.apply(table.state, player.get().choose(seen, Allowance.nodes(1), Dice.seeded(move)));
        }
    }

    @ParameterizedTest
    @CsvSource({"marathon, 150", "sprint, 40", "classic, 20", "research, 2000"})
    void reachesTheGoal(String variant, int goal) {
        Table table = new Table(variant, "goal=" + goal);
        Player<State, Object> player = open(table);
        playOut(table, () -> player);
        assertThat(table.rules.status(table.state).winners()).containsExactly(0);
    }

    @Test
    void aNewPlayerCanTakeOverAtAnyTick() {
        Table table = new Table("sprint", "goal=4");
        playOut(table, () -> open(table));
        assertThat(table.state.rows()).isGreaterThanOrEqualTo(4);
    }

    @Test
    void adviceEndsWithTheLock() {
        Table table = new Table("marathon").at("000000000./000000000./000000000./000000000.", "piece=S hold=I");
        for (Object input : open(table).advise(table.state, Allowance.nodes(1), Dice.seeded(1))) {
            assertThat(table.state.pieces()).isZero();
            table.state = table.rules.apply(table.state, input);
        }
        assertThat(table.landing().rows()).isEqualTo(4);
    }

    @Test
    void dropsAPlanThatNoLongerFits() {
        Table table = new Table("marathon", "goal=2", "hold=false").at("..00000000/..00000000", "piece=O");
        Player<State, Object> player = open(table);
        player.choose(table.state, Allowance.nodes(1), Dice.seeded(1));
        table.play("+right+right");
        playOut(table, () -> player);
        assertThat(table.state.pieces()).isOne();
    }
}
