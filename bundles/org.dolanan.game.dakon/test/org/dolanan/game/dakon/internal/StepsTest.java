package org.dolanan.game.dakon.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.rules.Status;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Node;
import org.dolanan.game.dakon.internal.boat.BoatRenderer;
import org.dolanan.game.dakon.state.Moves;
import org.dolanan.game.dakon.state.NodeKeys;
import org.dolanan.testkit.FixedView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StepsTest {
    private static List<String> path(Play play, int move) {
        return play.steps(move).stream().flatMap(step -> step.path().stream()).toList();
    }

    private static List<String> cells(int... cells) {
        return IntStream.of(cells).mapToObj(NodeKeys::cell).toList();
    }

    @Test
    void thePathRunsThroughEveryRelayAndEachSeedIsHeard() {
        Play play = Play.of("javanese").at("0,0,0,0,1,2,0,0,0,0,0,0,0,0,3,0 1");
        assertThat(path(play, 5)).isEqualTo(cells(4, 5, 6, 7, 8));
        assertThat(play.steps(5))
                .map(Step::sound)
                .containsExactly("lift", "shell", "lift", "shell", "shell", "shell", "");
    }

    @Test
    void aCaptureIsMarkedAndHeard() {
        assertThat(Play.of("javanese").at("0,2,0,0,1,0,0,0,2,0,0,5,0,0,2,0 1").steps(2))
                .filteredOn(step -> !step.taken().isEmpty())
                .extracting(Step::taken, Step::sound)
                .containsExactly(tuple(cells(3, 11), Sounds.CAPTURE));
    }

    @Test
    void aChoiceAgainstASecretOneHasNoPreview() {
        Play play = Play.of("congkak");
        assertThat(path(play, 3)).isEmpty();
        assertThat(play.then("3").steps(4))
                .hasSizeGreaterThan(10)
                .allMatch(step -> step.path().isEmpty() && step.taken().isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"adil", "congkak", "kalah", "oware", "pallanguzhi"})
    void aPreviewNamesOnlyWhatIsOnTheBoard(String variant) {
        Play play = Play.of(variant);
        Dice.Roller roller = Dice.seeded(1).roller();
        BoatRenderer renderer = new BoatRenderer();
        int named = 0;
        for (int turn = 0; turn < 30 && !play.status().isOver(); turn++) {
            int move = roller.pick(play.moves());
            List<String> keys = play.steps(move).stream()
                    .flatMap(step -> Stream.concat(step.path().stream(), step.taken().stream()))
                    .toList();
            assertThat(renderer.draw(FixedView.of(play.rules(), play.position())).allNodes().stream()
                            .map(Node::key)
                            .toList()
                            .containsAll(keys))
                    .isTrue();
            named += keys.size();
            play = play.then(Moves.format(move));
        }
        assertThat(named).isGreaterThan(30);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            own-row    | 0,0,0,0,0,1,27,0,0,0,0,0,2,18 | 28 | 20 | The side with 28 seeds takes it, against 20. Both now refill
            own-row    | 0,0,0,0,0,1,23,0,0,0,0,0,2,22 | 24 | 24 | It is a draw, with 24 each.
            loser-only | 0,0,0,0,0,1,19,0,0,0,0,0,9,19 | 20 | 28 | The side with 28 seeds takes it, against 20. The winner’s row
            afresh     | 0,0,0,0,0,1,27,0,0,0,0,0,2,18 | 1  | 0  | The side with 28 seeds takes it, against 20. The next round
            """)
    void aRoundEndsInASummaryOfItsResult(String refill, String board, long first, long second, String words) {
        Play play = Play.of("kalah", "rounds=3", "refill=" + refill).at(board + " 1");
        assertThat(play.steps(6))
                .filteredOn(step -> !step.summary().isEmpty())
                .singleElement()
                .satisfies(step -> {
                    Status status = play.rules().status(step.state());
                    assertThat(step.summary()).hasToString("Round 1 is over");
                    assertThat(step.caption().toString()).startsWith(words);
                    assertThat(List.of(status.score(0), status.score(1))).containsExactly(first, second);
                });
    }

    @Test
    void theLastRoundLeavesItsResultToTheEndOfTheGame() {
        Play play = Play.of("kalah", "rounds=3").at("0,0,0,0,0,1,27,0,0,0,0,0,2,18 1 round=3");
        assertThat(play.steps(6)).allMatch(step -> step.summary().isEmpty());
    }
}
