package org.dolanan.game.blocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.dolanan.api.rules.Step;
import org.dolanan.api.text.BadInputException;
import org.dolanan.game.blocks.internal.rules.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResearchTest {
    private final Table table = new Table("research");

    @ParameterizedTest
    @CsvSource({"I, 17", "J, 34", "L, 34", "O, 9", "S, 17", "T, 34", "Z, 17"})
    void eachDistinctPlacementIsOneMove(String shape, int moves) {
        assertThat(table.rules.moves(table.at("", "piece=" + shape).state)).hasSize(moves);
    }

    @Test
    void aPieceDropsStraightAndTheScoreIsTheRows() {
        table.at("00000000.0/00000000.0", "piece=I");
        List<Step<State>> steps = table.rules.steps(table.state, new Placement(1, 8));
        assertThat(steps).extracting(Step::event).containsExactly("drop", "clear", "enter");
        assertThat(table.play("3@9").state.score()).isEqualTo(2);
        assertThat(table.position()).contains("........../........0./........0. ");
    }

    @Test
    void aPieceThatSticksOutEndsTheGameAndClearsNothing() {
        Table low = new Table("research", "width=4", "height=4")
                .at(".000/0.00/0.00/0.00", "piece=I")
                .play("1@1");
        assertThat(low.state.isOver()).isTrue();
        assertThat(low.state.score()).isZero();
    }

    @Test
    void aBadMoveIsExplained() {
        table.at("", "piece=I");
        assertThat(table.rules
                        .refusal(table.state, new Placement(0, 7))
                        .orElseThrow()
                        .reason())
                .hasToString("Turned that way, the I must start in a column from 1 to 7.");
        assertThatThrownBy(() -> table.play("left"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("as in 1@4");
    }
}
