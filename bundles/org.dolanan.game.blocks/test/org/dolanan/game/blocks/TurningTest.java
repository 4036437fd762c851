package org.dolanan.game.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dolanan.api.rules.Button;
import org.dolanan.api.rules.GridText;
import org.dolanan.api.rules.RealTimeRules;
import org.dolanan.api.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurningTest {
    /** Each shift is forced by filling every cell but its own. The reverse turn must take the opposite shifts. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            JLSTZ | 0 | 0,0 -1,0 -1,1 0,-2 -1,-2
            JLSTZ | 1 | 0,0 1,0 1,-1 0,2 1,2
            JLSTZ | 2 | 0,0 1,0 1,1 0,-2 1,-2
            JLSTZ | 3 | 0,0 -1,0 -1,-1 0,2 -1,2
            I     | 0 | 0,0 -2,0 1,0 -2,-1 1,2
            I     | 1 | 0,0 -1,0 2,0 -1,2 2,-1
            I     | 2 | 0,0 2,0 -1,0 2,1 -1,-2
            I     | 3 | 0,0 1,0 -2,0 1,-2 -2,1
            """)
    void aTurnTakesTheFirstKickThatFits(String shapes, int from, String row) {
        TestGame game = new TestGame("marathon");
        Set<String> taken = new HashSet<>();
        for (String name : shapes.split("")) {
            Shape shape = Shape.valueOf(name);
            for (int sign : new int[] {1, -1}) {
                Piece start = new Piece(shape, sign > 0 ? from : (from + 1) % 4, 4, 4);
                Piece turned = start.turnedTo(sign > 0 ? (from + 1) % 4 : from);
                List<Piece> places = Stream.of(row.split(" "))
                        .map(kick -> kick.split(","))
                        .map(xy -> turned.shifted(sign * Integer.parseInt(xy[0]), sign * Integer.parseInt(xy[1])))
                        .toList();
                for (int kick = 0; kick < places.size(); kick++) {
                    Set<List<Integer>> open = cells(start, places.get(kick));
                    Piece expected = places.stream()
                            .filter(place -> open.containsAll(cells(place)))
                            .findFirst()
                            .orElseThrow();
                    game.at(gridOpenAt(open, 10), "piece=%s,%d,5,5".formatted(name, start.turn()));
                    assertThat(game.play(sign > 0 ? "+turn-right" : "+turn-left")
                                    .state
                                    .piece())
                            .isEqualTo(expected);
                    taken.add(sign + ":" + places.indexOf(expected));
                }
            }
        }
        assertThat(taken).hasSize(10);
    }

    private static Set<List<Integer>> cells(Piece... pieces) {
        Set<List<Integer>> cells = new HashSet<>();
        for (Piece piece : pieces) {
            for (int cell = 0; cell < 120; cell++) {
                if ((piece.bits(cell / 10) >> cell % 10 & 1) != 0) {
                    cells.add(List.of(cell % 10, cell / 10));
                }
            }
        }
        return cells;
    }

    /** The last column stays open, so that no row is full. */
    private static String gridOpenAt(Set<List<Integer>> open, int width) {
        return GridText.format(
                width, 12, (x, y) -> x == width - 1 || open.contains(List.of(x, y)) ? GridText.EMPTY : 0);
    }

    @ParameterizedTest
    @CsvSource({
        "I, ........../...0000...",
        "J, ...1....../...111....",
        "L, .....2..../...222....",
        "O, ....33..../....33....",
        "S, ....44..../...44.....",
        "T, ....5...../...555....",
        "Z, ...66...../....66...."
    })
    void piecesEnterFlatOnRow21AndKeepTheirShapeInTheWell(String shape, String rows) {
        TestGame game = new TestGame("marathon").at("", "piece=" + shape);
        assertThat(game.row()).isEqualTo(21);
        assertThat(game.play("+hard-drop").position()).contains(rows + " piece=");
    }

    @Test
    void theBoxTurnsAboutItsCentre() {
        TestGame game = new TestGame("marathon").at("", "piece=I,0,4,10");
        assertThat(Stream.generate(() -> game.play("+turn-right").column() + "," + game.row())
                        .limit(4))
                .containsExactly("6,8", "4,9", "5,8", "4,10");
        assertThat(game.at("", "piece=J").play("+turn-right +hard-drop").position())
                .contains("....11..../....1...../....1..... ");
        assertThat(game.at("", "piece=O,0,1,1").play("+turn-left").state.piece())
                .isEqualTo(new Piece(Shape.O, 3, 0, 0));
    }

    @Test
    void classicHasNoKicks() {
        assertThat(new TestGame("classic")
                        .at("", "piece=T,1,1,5")
                        .play("+turn-right")
                        .state
                        .piece()
                        .turn())
                .isEqualTo(1);
        assertThat(new TestGame("marathon")
                        .at("", "piece=T,1,1,5")
                        .play("+turn-right")
                        .state
                        .piece()
                        .turn())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            marathon | T,0,4,10 | T,2,4,9
            marathon | T,0,4,1  | T,2,4,1
            marathon | T,1,1,5  | T,3,1,5
            marathon | I,0,4,1  | I,2,4,1
            marathon | I,1,1,5  | I,3,1,5
            marathon | O,0,1,1  | O,2,1,1
            classic  | T,0,4,10 | T,2,4,9
            classic  | T,0,4,1  | T,0,4,1
            """)
    void aHalfTurnIsKickedOffTheFloorAndTheWallWhereThereAreKicks(String variant, String before, String after) {
        assertThat(new TestGame(variant)
                        .at("", "piece=" + before)
                        .play("+turn-over")
                        .position())
                .contains("piece=" + after + " ");
    }

    @Test
    void theHalfTurnIsTheLastButton() {
        RealTimeRules<?> rules = (RealTimeRules<?>) (Rules<?, ?>) new TestGame("marathon").rules;
        assertThat(rules.buttons())
                .map(Button::id)
                .containsExactly(
                        "left", "right", "turn-right", "turn-left", "soft-drop", "hard-drop", "hold", "turn-over");
    }
}
