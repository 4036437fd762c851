package org.dolanan.game.popstar.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.dolanan.game.popstar.internal.RandomBoards;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RepetitionTest {
    private static final WeightFitter.Boards BOARDS = RandomBoards.of("samegame");
    private static final int ROWS = BOARDS.rows();
    private static final int PAIRS = BOARDS.columns() - 1;
    /** Enough room that no two pairs of these tests share a place. */
    private static final int ROOM = 10_000;

    private final Packing packing = new Packing(BOARDS.columns(), ROWS);
    private final Repetition repetition = new Repetition(packing);
    private final byte[] first = BOARDS.deal().apply(1);
    private final byte[] other = BOARDS.deal().apply(2);

    @BeforeEach
    void begin() {
        repetition.begin(ROOM);
    }

    private double add(byte[] cells) {
        return repetition.add(packing.pack(cells, new int[] {Packing.SPARED, 1, 2, 3, 4}));
    }

    @Test
    void eachCopyRepeatsMoreAndAnotherBoardNotAtAll() {
        for (int copy = 1; copy <= 5; copy++) {
            assertThat(add(first)).isCloseTo(Math.log(copy), within(1e-6));
        }
        assertThat(add(other)).isZero();
    }

    @Test
    void aChangedColumnMakesTwoPairsNew() {
        add(first);
        byte[] changed = first.clone();
        System.arraycopy(other, 0, changed, 7 * ROWS, ROWS);
        assertThat(add(changed)).isCloseTo(Math.log(PAIRS / (2 + (PAIRS - 2) / 2.0)), within(1e-6));
    }

    @Test
    void columnsThatHaveOnlyMovedLeftAreNotNew() {
        add(first);
        byte[] moved = Arrays.copyOfRange(first, ROWS, first.length + ROWS);
        Arrays.fill(moved, moved.length - ROWS, moved.length, (byte) -1);
        assertThat(add(moved)).isCloseTo(Math.log(2), within(1e-6));
    }

    @Test
    void oneColumnHasNoPairToRepeat() {
        Arrays.fill(first, ROWS, first.length, (byte) -1);
        add(first);
        assertThat(add(first)).isZero();
    }

    @Test
    void aNewSeriesForgetsTheLast() {
        add(first);
        repetition.begin(ROOM);
        assertThat(add(first)).isZero();
    }
}
