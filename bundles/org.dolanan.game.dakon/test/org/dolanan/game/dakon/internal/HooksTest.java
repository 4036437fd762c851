package org.dolanan.game.dakon.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dolanan.api.rules.Step;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.internal.boat.BoatRenderer;
import org.dolanan.game.dakon.internal.options.Hooks;
import org.dolanan.game.dakon.internal.sowing.State;
import org.dolanan.game.dakon.part.Choices;
import org.dolanan.game.dakon.part.Event;
import org.dolanan.game.dakon.part.PitRule;
import org.dolanan.game.dakon.part.Sowing;
import org.dolanan.game.dakon.part.Start;
import org.dolanan.game.dakon.part.Verdict;
import org.dolanan.game.dakon.state.Board;
import org.dolanan.game.dakon.state.Features;
import org.dolanan.game.dakon.state.Mark;
import org.dolanan.game.dakon.state.MarkedSeed;
import org.dolanan.game.dakon.state.Memory;
import org.dolanan.game.dakon.state.NodeKeys;
import org.dolanan.testkit.Conformance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** House rules as another bundle would write them, with the hooks of version 1.1. */
class HooksTest {
    private static final Event EVENT = Event.of("house", Text.literal("House"));
    private static final MarkedSeed GOLD = MarkedSeed.of("gold", Mark.of(Text.literal("golden seed")));

    private interface HouseRule extends PitRule {
        @Override
        default List<Text> describe() {
            return List.of(Text.literal("A house rule."));
        }
    }

    private record FivePlaysAgain() implements HouseRule {
        @Override
        public void lapEnded(Sowing sowing, int cell) {
            if (sowing.owner(cell) == sowing.mover() && sowing.seeds(cell) == 5) {
                sowing.stop();
                sowing.playAgain();
            }
        }
    }

    private record GoldenSeed() implements HouseRule {
        @Override
        public List<MarkedSeed> markedSeeds() {
            return List.of(GOLD);
        }

        @Override
        public void setUp(Start start) {
            start.place(GOLD, start.ring().cell(start.opener(), 1));
        }

        @Override
        public int bonus(Board board, int seat) {
            return GOLD.cell(board) == board.ring().store(seat) ? 4 : 0;
        }

        @Override
        public double evaluate(Board board, int seat) {
            int cell = GOLD.cell(board);
            return cell >= 0 && !board.ring().isStore(cell) && board.owner(cell) == seat ? 2 : 0;
        }
    }

    private record EitherWay() implements HouseRule {
        @Override
        public void offer(Choices choices) {
            choices.moves().forEach(move -> choices.offer(choices.cell(move), true));
        }
    }

    /** Each move ends with the mover giving a seed from the store back to pit 1, which could go on for ever. */
    private record Refund(boolean drawsOnStores) implements HouseRule {
        @Override
        public void moveEnded(Sowing sowing) {
            sowing.shift(
                    EVENT, 9, sowing.ring().store(sowing.mover()), sowing.ring().cell(sowing.mover(), 1));
        }
    }

    private static Play kalah(String... settings) {
        return Play.of(
                "kalah",
                Stream.concat(Stream.of("pits=3", "seeds=2"), Stream.of(settings))
                        .toArray(String[]::new));
    }

    @Test
    void landingOnFiveStopsTheRelayAndPlaysAgain() {
        Play plain = Play.of("javanese", "pits=3").at("1,4,1,0,2,2,2,0 1");
        Play play = plain.with(new FivePlaysAgain()).at(plain.text());
        assertThat(play.then("1").text()).isEqualTo("0,5,1,0,2,2,2,0 1");
        assertThat(play.steps(1)).extracting(Step::event).containsExactly("lift", "sow", "play-again", "rest");
        assertThat(play.summary(1)).isEqualTo("Sows 1, play again");
        assertThat(play.rules().traits().features()).isEmpty();
    }

    @Test
    void aGoldenSeedIsSeenToTravel() {
        Play play = kalah().with(new GoldenSeed());
        assertThat(play.text()).isEqualTo("2,2,2,0,2,2,2,0 1 gold=1");
        assertThat(play.steps(1).stream()
                        .flatMap(step -> step.motions().stream())
                        .filter(motion -> motion.from().startsWith("marked")))
                .extracting(motion -> motion.from() + " " + motion.to())
                .containsExactly(
                        NodeKeys.markedSeed(0, 0) + " " + NodeKeys.markedHeld(0, 0),
                        NodeKeys.markedHeld(0, 0) + " " + NodeKeys.markedSeed(2, 0));
        assertThat(play.then("1").position().markedSeeds(2)).containsExactly(GOLD.mark());
        assertThat(play.rules().traits().features()).containsExactly(Features.MARKED_SEEDS, Features.POINTS);
    }

    @Test
    void aGoldenSeedIsWorthFiveAndCountsForTheComputer() {
        Play play = kalah().with(new GoldenSeed());
        Play end = play.at("0,0,1,3,0,0,1,6 1 gold=3").then("3");
        assertThat(end.text()).isEqualTo("0,0,0,4,0,0,0,7 0 gold=4");
        assertThat(end.status().score(0)).isEqualTo(8);
        assertThat(end.winner()).isEqualTo("1");
        double plain = play.rules().evaluate(play.at("2,2,2,0,2,2,2,0 1").position(), 0);
        assertThat(play.rules().evaluate(play.position(), 0))
                .isCloseTo(plain + 2, org.assertj.core.api.Assertions.within(1e-9));
        assertThatThrownBy(() -> play.at("0,2,2,0,2,2,2,0 1 gold=1"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("gold");
    }

    @Test
    void thePlayerChoosesTheDirection() {
        Play play = kalah().with(new EitherWay());
        assertThat(play.moves()).containsExactly(1, -1, 2, -2, 3, -3);
        assertThat(play.then("2b").text()).isEqualTo("3,0,2,0,2,2,3,0 2 idle=1");
        assertThat(play.position().sowsBackwards(-2)).isTrue();
        assertThat(play.rules().name(play.position(), -2)).hasToString("pit 2 backwards");
        assertThat(play.refusal(4)).isEqualTo("Pit 4 is your opponent’s.");
        assertThat(play.rules().traits().features()).containsExactly(Features.MORE_MOVES);
        assertThatThrownBy(() -> kalah().then("2b")).isInstanceOf(BadInputException.class);
    }

    @Test
    void theHooksComeInOrderAndKnowTheMoveSoFar() {
        List<String> calls = new ArrayList<>();
        Play play = kalah("relay=landing-pit").with(new HouseRule() {
            @Override
            public void lifting(Sowing sowing, int cell) {
                calls.add("lifting " + cell);
            }

            @Override
            public boolean skips(Sowing sowing, int cell) {
                return cell == 4;
            }

            @Override
            public void dropped(Sowing sowing, int cell) {
                calls.add("dropped " + cell + ", " + sowing.seedsInHand() + " left");
            }

            @Override
            public void stored(Sowing sowing, int cell) {
                calls.add("stored " + cell);
            }

            @Override
            public void landed(Sowing sowing, int cell) {
                sowing.capture(EVENT, 0, 4, 6);
            }

            @Override
            public boolean shields(Board board, int cell) {
                return cell == 4;
            }

            @Override
            public void captured(Sowing sowing, int taker, int cell, int seeds) {
                calls.add("captured " + seeds + " from " + cell);
            }

            @Override
            public void moveEnded(Sowing sowing) {
                calls.add(List.of(
                                sowing.chosen(),
                                sowing.lifted(),
                                sowing.handful(),
                                sowing.relays(),
                                sowing.stored(),
                                sowing.captured(),
                                sowing.hasCrossed())
                        .toString());
            }
        });
        assertThat(play.at("1,1,1,0,2,0,3,0 1").then("2").board()).isEqualTo("1,0,0,4,2,1,0,0");
        assertThat(calls)
                .containsExactly(
                        "lifting 1",
                        "dropped 2, 0 left",
                        "lifting 2",
                        "stored 3",
                        "dropped 5, 0 left",
                        "captured 3 from 6",
                        "[1, 1, 2, 1, 1, 3, true]");
    }

    @Test
    void aRuleEndsTheTurnAndRelaysFromElsewhere() {
        Play play = kalah().with(new HouseRule() {
            @Override
            public void stored(Sowing sowing, int cell) {
                sowing.endTurn();
            }

            @Override
            public void landed(Sowing sowing, int cell) {
                if (sowing.relays() == 0) {
                    sowing.relayFrom(sowing.ring().opposite(cell));
                }
            }
        });
        assertThat(play.then("2").text()).isEqualTo("2,0,3,1,2,2,2,0 2");
        assertThat(play.then("1").text()).isEqualTo("0,3,3,0,0,3,3,0 2");
    }

    @Test
    void aRuleEndsTheWholeGameAndKeepsACountThroughRounds() {
        Memory<Integer> played = Memory.of("played", Integer.class, 0, String::valueOf, Integer::valueOf)
                .lasting();
        Play play = kalah("rounds=5").with(new HouseRule() {
            @Override
            public Optional<Memory<?>> memory() {
                return Optional.of(played);
            }

            @Override
            public boolean namesLosers() {
                return true;
            }

            @Override
            public void moveEnded(Sowing sowing) {
                sowing.remember(played, sowing.recall(played) + 1);
                if (sowing.recall(played) == 2) {
                    sowing.endGame(Verdict.asItStands(Text.literal("Time.")));
                }
            }
        });
        Play second = play.at("0,0,1,6,1,0,0,4 1").then("3");
        assertThat(second.text()).isEqualTo("2,2,2,1,0,2,2,1 2 round=2 opener=2 burnt=0,1 played=1");
        Play end = second.then("2");
        assertThat(end.board()).isEqualTo("2,2,2,1,0,0,3,2");
        assertThat(end.at(end.text()).winner()).isEqualTo("2");
    }

    @Test
    void aRuleSetsTheStart() {
        Play play = kalah().with(new HouseRule() {
            @Override
            public void setUp(Start start) {
                start.fill(start.ring().store(1), 3);
                start.claim(1, 0);
            }

            @Override
            public boolean claimsPits() {
                return true;
            }
        });
        assertThat(play.text()).isEqualTo("2,2,2,0,2,2,2,3 1 claimed2=1");
        assertThat(play.status().score(1)).isEqualTo(5);
        assertThat(play.refusal(1)).contains("claimed");
    }

    @Test
    void seedsLeaveAStoreOnlyByARuleThatSaysSoAndThenTheLimitsApply() {
        assertThatThrownBy(() -> kalah().with(new Refund(false)).then("3")).hasMessageContaining("drawsOnStores");
        Play play = kalah("empty-row=play-on", "idle-limit=20").with(new Refund(true));
        assertThat(play.steps(3).get(3).caption()).hasToString("House: 1 seed from the store to pit 1");
        assertThat(play.ruleText()).contains("20 moves in a row");
        assertThat(Conformance.of(play.rules()).games(5).check()).isEqualTo(5 * 20);
    }

    @Test
    void aHookIsCalledOnlyOnRulesThatUseIt() {
        Hooks hooks = State.of(Play.of("pallanguzhi").position()).setup().all;
        assertThat(List.of(
                        hooks.dropped.length,
                        hooks.lapEnded.length,
                        hooks.landed.length,
                        hooks.skips.length,
                        hooks.moveEnded.length))
                .containsExactly(1, 0, 1, 0, 0);
        assertThat(hooks.choosing).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"kalah", "javanese", "congkak", "oware", "pallanguzhi"})
    void theyCombineWithEachOtherAndAnyVariant(String variant) {
        Play play = Play.of(variant, "pits=4", "seeds=3")
                .with(new FivePlaysAgain(), new GoldenSeed(), new EitherWay(), new Refund(true));
        assertThat(Conformance.of(play.rules()).games(5).check()).isPositive();
        assertThat(Conformance.of(play.rules())
                        .withRenderer(new BoatRenderer())
                        .games(1)
                        .check())
                .isPositive();
        assertThat(Conformance.of(play.rules()).fuzz(200)).isPositive();
    }
}
