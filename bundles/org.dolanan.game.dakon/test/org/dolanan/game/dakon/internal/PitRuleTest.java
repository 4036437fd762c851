package org.dolanan.game.dakon.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.option.OptionConflictException;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.internal.boat.BoatRenderer;
import org.dolanan.game.dakon.part.Event;
import org.dolanan.game.dakon.part.PitRule;
import org.dolanan.game.dakon.part.Sowing;
import org.dolanan.game.dakon.part.Verdict;
import org.dolanan.game.dakon.state.Board;
import org.dolanan.game.dakon.state.Mark;
import org.dolanan.game.dakon.state.Memory;
import org.dolanan.testkit.Conformance;
import org.dolanan.testkit.FixedView;
import org.junit.jupiter.api.Test;

/** The hooks that no built-in capture uses, through a rule such as another bundle would write. */
class PitRuleTest {
    private static final Memory<Integer> TOLL = Memory.of("toll", Integer.class, -1, String::valueOf, Integer::valueOf);
    private static final Event CLAIM = Event.of("claim", Text.literal("Claim"));

    /** Player 1's first landing pit becomes a toll: closed to choice, and paying every seed to player 1, who wins at 3. */
    private static final class Toll implements PitRule {
        @Override
        public List<Text> describe() {
            return List.of(Text.literal("Tolls."));
        }

        @Override
        public Optional<Memory<?>> memory() {
            return Optional.of(TOLL);
        }

        @Override
        public void landed(Sowing sowing, int cell) {
            if (sowing.recall(TOLL) < 0) {
                sowing.remember(TOLL, cell);
                sowing.announce(CLAIM, cell);
            }
        }

        @Override
        public void dropped(Sowing sowing, int cell) {
            if (cell == sowing.recall(TOLL)) {
                sowing.capture(CLAIM, 0, cell);
            }
        }

        @Override
        public Optional<Text> forbids(Board board, int seat, int cell) {
            return mark(board, cell).map(Mark::name);
        }

        @Override
        public Optional<Mark> mark(Board board, int cell) {
            return cell == board.recall(TOLL)
                    ? Optional.of(Mark.of(Text.literal("toll")).ownedBy(0))
                    : Optional.empty();
        }

        @Override
        public Optional<Verdict> ending(Board board, int mover) {
            return board.seeds(board.ring().store(0)) >= 3
                    ? Optional.of(Verdict.lostBy(1, Text.literal("Three.")))
                    : Optional.empty();
        }

        @Override
        public boolean namesLosers() {
            return true;
        }
    }

    private static Play with(PitRule... rules) {
        return Play.of("kalah", "pits=3", "seeds=2").with(rules);
    }

    @Test
    void aRuleRemembersMarksAndForbids() {
        Play claimed = with(new Toll()).then("3");
        assertThat(claimed.text()).isEqualTo("2,2,0,1,3,2,2,0 2 toll=4");
        assertThat(claimed.at(claimed.text()).position()).isEqualTo(claimed.position());
        assertThat(claimed.moves()).containsExactly(2, 3);
        assertThat(claimed.refusal(1)).isEqualTo("toll");
        assertThat(WordsTest.words(FixedView.of(claimed.rules(), claimed.position())))
                .contains("Far pit 1, 3 seeds, toll (1), owner: 2");
        assertThat(claimed.rules().key(claimed.position()))
                .isNotEqualTo(
                        claimed.rules().key(claimed.at("2,2,0,1,3,2,2,0 2").position()));
    }

    @Test
    void aRuleCapturesInPassingAndEndsTheGame() {
        Play end = with(new Toll()).at("1,0,3,1,0,0,1,20 1 toll=4").then("3");
        assertThat(end.text()).isEqualTo("1,0,0,3,0,1,1,20 0 toll=4 lost=2");
        assertThat(end.at(end.text()).winner()).isEqualTo("1");
    }

    @Test
    void itConforms() {
        assertThat(Conformance.of(with(new Toll()).rules())
                        .withRenderer(new BoatRenderer())
                        .check())
                .isPositive();
    }

    @Test
    void badValuesAndClashingNamesAreRefused() {
        assertThatThrownBy(() -> with(new Toll()).at("1,0,0,0,1,0,0,0 1 toll=x"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("toll");
        assertThatThrownBy(() -> with(new Toll(), new Toll())).isInstanceOf(OptionConflictException.class);
    }
}
