package org.dolanan.game.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Status;
import org.dolanan.game.blocks.internal.rules.ClockRules;
import org.dolanan.game.blocks.internal.rules.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandlingTest {
    private final TestGame game = new TestGame("marathon");

    private int ticksUntilLock(String move) {
        int ticks = 0;
        for (long pieces = game.state.pieces(); game.state.pieces() == pieces; ticks++) {
            game.play(move);
        }
        return ticks;
    }

    @Test
    void aRowTakesASecondAndSoftDropATwentiethOfThat() {
        assertThat(game.play(".", 59).row()).isEqualTo(21);
        assertThat(game.play(".").row()).isEqualTo(20);
        assertThat(game.play("+soft-drop=soft-drop").row()).isEqualTo(19);
        assertThat(game.play("=soft-drop", 30).row()).isEqualTo(9);
        assertThat(game.state.score()).isEqualTo(11);
    }

    @ParameterizedTest
    @CsvSource({"2, 476", "5, 214", "10, 39", "15, 5"})
    void eachLevelFallsFaster(int level, int ticksForTenRows) {
        TestGame fast = new TestGame("marathon", "first-level=" + level);
        assertThat(fast.play(".", ticksForTenRows - 1).row()).isGreaterThan(11);
        assertThat(fast.play(".").row()).isLessThanOrEqualTo(11);
    }

    @Test
    void aPieceLocksHalfASecondAfterItLands() {
        game.at("", "piece=O,0,5,2").play("+soft-drop");
        assertThat(ticksUntilLock(".")).isEqualTo(30);
    }

    @Test
    void fifteenShiftsOrTurnsRestartTheLockDelayAndTheSixteenthDoesNot() {
        game.at("", "piece=O,0,5,2").play("+soft-drop");
        for (int i = 0; i < 16; i++) {
            game.play(".", 19).play(List.of("+left", "+right", "+turn-right").get(i % 3));
        }
        assertThat(game.state.pieces()).isZero();
        assertThat(ticksUntilLock(".")).isEqualTo(10);
    }

    @Test
    void aShiftIntoTheWallRestartsNothing() {
        game.at("", "piece=O,0,1,2").play("+soft-drop");
        assertThat(ticksUntilLock("+left")).isEqualTo(30);
    }

    @Test
    void aNewDepthGivesBackTheRestarts() {
        game.at("0.........", "piece=O,0,1,2 fall=0,20,15,2,0")
                .play("+right +soft-drop")
                .play(".", 20)
                .play("+right");
        assertThat(ticksUntilLock(".")).isEqualTo(30);
    }

    @Test
    void classicLocksWhenThePieceWouldNextFall() {
        TestGame classic = new TestGame("classic").at("", "piece=O,0,5,2");
        assertThat(classic.play(".", 119).state.pieces()).isZero();
        assertThat(classic.play(".").state.pieces()).isOne();
    }

    @Test
    void aHeldKeyRepeatsAfterTenTicksAndThenEveryTwo() {
        game.at("", "piece=O,0,1,15");
        assertThat(game.play("+right=right").column()).isEqualTo(2);
        assertThat(IntStream.range(0, 14).map(tick -> game.play("=right").column()))
                .containsExactly(2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 5);
        assertThat(game.play(".", 20).column()).isEqualTo(5);
    }

    @Test
    void theRepeatIsThePlayersOwn() {
        TestGame quick = new TestGame("marathon", "repeat-delay=50", "repeat-interval=0").at("", "piece=O,0,1,15");
        assertThat(quick.play("+right=right =right =right").column()).isEqualTo(2);
        assertThat(quick.play("=right").column()).isEqualTo(9);
    }

    @Test
    void ofLeftAndRightTheLaterWinsUntilItIsLetGo() {
        game.at("", "piece=O,0,5,15").play("+left=left +right=left=right");
        assertThat(game.play("=left=right", 12).column()).isEqualTo(7);
        assertThat(game.play("=left", 11).column()).isEqualTo(6);
    }

    @Test
    void tapsWithinOneTickCountInOrder() {
        game.at("", "piece=O next=T").play("+left+left+hard-drop+right");
        assertThat(game.landing().piece().column()).isEqualTo(2);
        assertThat(game.column()).isEqualTo(5);
    }

    @Test
    void holdWorksOnceForEachPiece() {
        game.at("", "piece=T next=IJLOS").play("+hold +hold");
        assertThat(game.state.held()).contains(Shape.T);
        assertThat(game.state.piece().shape()).isEqualTo(Shape.I);
        game.play("+hard-drop +hold");
        assertThat(game.state.held()).contains(Shape.J);
        assertThat(game.state.piece()).isEqualTo(new Piece(Shape.T, 0, 3, 20));
    }

    @Test
    void theGameEndsWhenANewPieceDoesNotFit() {
        game.at("", "piece=O next=OOOOOOOOOOOO").play("+hard-drop", 10);
        assertThat(game.state.isOver()).isFalse();
        Status status = game.rules.status(game.play("+hard-drop").state);
        assertThat(status.isOver()).isTrue();
        assertThat(status.winners()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        ".,''",
        "+left,''",
        "+soft-drop,''",
        "+turn-left,turn",
        "+hold,slide",
        "+left+hard-drop,drop",
        "+hard-drop,drop clear"
    })
    void turnsDropsAndClearsAreHeardButNotFalling(String input, String sounds) {
        TestGame game = new TestGame("marathon", "row-time=1").at("000....000", "piece=I,0,4,9");
        State before = game.state;
        game.play(input);
        assertThat(String.join(" ", ClockRules.class.cast(game.rules).sounds(before, game.state)))
                .isEqualTo(sounds);
    }
}
