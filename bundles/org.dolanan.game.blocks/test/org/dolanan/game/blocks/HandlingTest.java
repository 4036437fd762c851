package org.dolanan.game.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandlingTest {
    private final Table table = new Table("marathon");

    private int ticksUntilLock(String move) {
        int ticks = 0;
        for (long pieces = table.state.pieces(); table.state.pieces() == pieces; ticks++) {
            table.play(move);
        }
        return ticks;
    }

    @Test
    void aRowTakesASecondAndSoftDropATwentiethOfThat() {
        assertThat(table.play(".", 59).row()).isEqualTo(21);
        assertThat(table.play(".").row()).isEqualTo(20);
        assertThat(table.play("+soft-drop=soft-drop").row()).isEqualTo(19);
        assertThat(table.play("=soft-drop", 30).row()).isEqualTo(9);
        assertThat(table.state.score()).isEqualTo(11);
    }

    @ParameterizedTest
    @CsvSource({"2, 476", "5, 214", "10, 39", "15, 5"})
    void eachLevelFallsFaster(int level, int ticksForTenRows) {
        Table fast = new Table("marathon", "first-level=" + level);
        assertThat(fast.play(".", ticksForTenRows - 1).row()).isGreaterThan(11);
        assertThat(fast.play(".").row()).isLessThanOrEqualTo(11);
    }

    @Test
    void aPieceLocksHalfASecondAfterItLands() {
        table.at("", "piece=O,0,5,2").play("+soft-drop");
        assertThat(ticksUntilLock(".")).isEqualTo(30);
    }

    @Test
    void fifteenShiftsOrTurnsRestartTheLockDelayAndTheSixteenthDoesNot() {
        table.at("", "piece=O,0,5,2").play("+soft-drop");
        for (int i = 0; i < 16; i++) {
            table.play(".", 19).play(List.of("+left", "+right", "+turn-right").get(i % 3));
        }
        assertThat(table.state.pieces()).isZero();
        assertThat(ticksUntilLock(".")).isEqualTo(10);
    }

    @Test
    void aShiftIntoTheWallRestartsNothing() {
        table.at("", "piece=O,0,1,2").play("+soft-drop");
        assertThat(ticksUntilLock("+left")).isEqualTo(30);
    }

    @Test
    void aNewDepthGivesBackTheRestarts() {
        table.at("0.........", "piece=O,0,1,2 fall=0,20,15,2,0")
                .play("+right +soft-drop")
                .play(".", 20)
                .play("+right");
        assertThat(ticksUntilLock(".")).isEqualTo(30);
    }

    @Test
    void classicLocksWhenThePieceWouldNextFall() {
        Table classic = new Table("classic").at("", "piece=O,0,5,2");
        assertThat(classic.play(".", 119).state.pieces()).isZero();
        assertThat(classic.play(".").state.pieces()).isOne();
    }

    @Test
    void aHeldKeyRepeatsAfterTenTicksAndThenEveryTwo() {
        table.at("", "piece=O,0,1,15");
        assertThat(table.play("+right=right").column()).isEqualTo(2);
        assertThat(IntStream.range(0, 14).map(tick -> table.play("=right").column()))
                .containsExactly(2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 5);
        assertThat(table.play(".", 20).column()).isEqualTo(5);
    }

    @Test
    void theRepeatIsThePlayersOwn() {
        Table quick = new Table("marathon", "repeat-delay=50", "repeat-interval=0").at("", "piece=O,0,1,15");
        assertThat(quick.play("+right=right =right =right").column()).isEqualTo(2);
        assertThat(quick.play("=right").column()).isEqualTo(9);
    }

    @Test
    void ofLeftAndRightTheLaterWinsUntilItIsLetGo() {
        table.at("", "piece=O,0,5,15").play("+left=left +right=left=right");
        assertThat(table.play("=left=right", 12).column()).isEqualTo(7);
        assertThat(table.play("=left", 11).column()).isEqualTo(6);
    }

    @Test
    void tapsWithinOneTickCountInOrder() {
        table.at("", "piece=O next=T").play("+left+left+hard-drop+right");
        assertThat(table.landing().piece().column()).isEqualTo(2);
        assertThat(table.column()).isEqualTo(5);
    }

    @Test
    void holdWorksOnceForEachPiece() {
        table.at("", "piece=T next=IJLOS").play("+hold +hold");
        assertThat(table.state.held()).contains(Shape.T);
        assertThat(table.state.piece().shape()).isEqualTo(Shape.I);
        table.play("+hard-drop +hold");
        assertThat(table.state.held()).contains(Shape.J);
        assertThat(table.state.piece()).isEqualTo(new Piece(Shape.T, 0, 3, 20));
    }

    @Test
    void theGameEndsWhenANewPieceDoesNotFit() {
        table.at("", "piece=O next=OOOOOOOOOOOO").play("+hard-drop", 10);
        assertThat(table.state.isOver()).isFalse();
        Status status = table.rules.status(table.play("+hard-drop").state);
        assertThat(status.isOver()).isTrue();
        assertThat(status.winners()).isEmpty();
    }
}
