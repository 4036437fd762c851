package org.dolanan.game.slide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.text.BadInputException;
import org.dolanan.game.slide.internal.scene.PictureRenderer;
import org.dolanan.testkit.Conformance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
    private final Rules<Board, Integer> rules = Puzzles.sized(3, 3, 0);

    private Board read(String text) {
        return rules.notation().parsePosition(text, Puzzles.DICE);
    }

    @ParameterizedTest
    @CsvSource({"3x3, 9", "4x4, 16", "5x5, 25"})
    void everyVariantConforms(String variant, int cells) {
        assertThat(Puzzles.CATALOG.problems()).isEmpty();
        Rules<Board, Integer> shipped =
                Puzzles.CATALOG.ruleset("slide/" + variant).rules();
        assertThat(shipped.start(Puzzles.DICE).cells()).isEqualTo(cells);
        Conformance.of(shipped).withRenderer(new PictureRenderer()).games(2).check();
    }

    @Test
    void randomOptionsAreRefusedWithAReasonOrConform() {
        Dice.Roller roller = Puzzles.DICE.roller();
        int refused = 0;
        for (int trial = 0; trial < 12; trial++) {
            int width = roller.below(12);
            int height = 2 + roller.below(9);
            int scramble = roller.below(2) * roller.below(50);
            if (width < 2 || width > 10) {
                assertThatThrownBy(() -> Puzzles.sized(width, height, scramble))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageContaining("width");
                refused++;
            } else {
                Conformance.of(Puzzles.sized(width, height, scramble))
                        .withRenderer(new PictureRenderer())
                        .games(1)
                        .check();
            }
        }
        assertThat(refused).isBetween(1, 6);
    }

    @Test
    void aTileBesideTheBlankSlidesAndTheLastOneWins() {
        Board board = read("3x3:1,2,3,4,5,6,7,0,8");
        assertThat(rules.moves(board)).containsExactly(5, 7, 8);
        assertThat(rules.apply(board, 5)).hasToString("3x3:1,2,3,4,0,6,7,5,8");
        assertThat(rules.summary(board, 5)).hasToString("Slides down");
        assertThat(rules.refusal(board, 2).orElseThrow().reason()).hasToString("Tile 2 is not beside the blank.");
        assertThat(rules.status(rules.apply(board, 8)).winners()).containsExactly(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3x3:2,1,3,4,5,6,7,8,0 | unsolvable
            3x3:1,1,3,4,5,6,7,8,0 | holds 1 twice
            3x3:1,2,3             | needs 9 numbers, but has 3
            3x3:1,2,3,4,5,6,7,9,0 | “9” is not a tile
            3x3:1,2,3,4,5,6,7,x,0 | “x” is not a tile
            2x2:1,2,3,0           | Set width=2 and height=2
            hello                 | as in 3x3:1,2,3,4,5,6,7,8,0
            """)
    void aBadPositionIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "9", "-1", "up", ""})
    void onlyATileIsAMove(String text) {
        assertThatThrownBy(() -> rules.notation().parseMove(rules.start(Puzzles.DICE), text))
                .hasMessageContaining("from 1 to 8");
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "2, 3", "3, 2", "4, 2", "2, 4"})
    void solvableMeansReachable(int width, int height) {
        Set<Board> reachable = Puzzles.distances(width, height).keySet();
        int[] tiles = IntStream.range(0, width * height).toArray();
        Dice.Roller roller = Puzzles.DICE.roller();
        for (int trial = 0; trial < 1000; trial++) {
            roller.shuffle(tiles);
            Board board = Board.of(width, tiles);
            assertThat(board.isSolvable()).isEqualTo(reachable.contains(board));
        }
    }

    @Test
    void everyDealIsSolvableAndUnsolvedAtEverySize() {
        int deals = 0;
        for (int size = 0; size < 81; size++) {
            for (int scramble : new int[] {0, 1, 12}) {
                Rules<Board, Integer> sized = Puzzles.sized(2 + size / 9, 2 + size % 9, scramble);
                for (int seed = 0; seed < 20; seed++, deals++) {
                    assertThat(sized.start(Dice.seeded(seed)))
                            .matches(board -> board.isSolvable() && !board.isSolved());
                }
            }
        }
        assertThat(deals).isEqualTo(4860);
    }

    @Test
    void dealsAreUniform() {
        Rules<Board, Integer> tiny = Puzzles.sized(2, 2, 0);
        Map<Board, Long> counts = IntStream.range(0, 11_000)
                .mapToObj(seed -> tiny.start(Dice.seeded(seed)))
                .collect(Collectors.groupingBy(board -> board, Collectors.counting()));
        assertThat(counts)
                .hasSize(11)
                .allSatisfy((board, count) -> assertThat(count).isBetween(890L, 1110L));
    }

    @Test
    void aShortScrambleIsThatFarFromHome() {
        Rules<Board, Integer> easy = Puzzles.sized(4, 4, 3);
        assertThat(IntStream.range(0, 50)
                        .map(seed -> easy.start(Dice.seeded(seed)).displacement()))
                .containsOnly(3);
    }
}
