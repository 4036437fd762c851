package org.dolanan.game.dakon.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.dolanan.api.rules.Motion;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Node;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.internal.boat.BoatRenderer;
import org.dolanan.game.dakon.part.PitRule;
import org.dolanan.game.dakon.part.Start;
import org.dolanan.game.dakon.state.Mark;
import org.dolanan.game.dakon.state.MarkedSeed;
import org.dolanan.game.dakon.state.Position;
import org.dolanan.game.dakon.view.BoardWords;
import org.dolanan.testkit.FixedView;
import org.dolanan.testkit.Scenes;
import org.junit.jupiter.api.Test;

class BoatDrawingTest {
    private static final MarkedSeed PEARL = MarkedSeed.of("pearl", Mark.of(Text.literal("pearl")));

    private static final class Pearl implements PitRule {
        @Override
        public List<Text> describe() {
            return List.of();
        }

        @Override
        public List<MarkedSeed> markedSeeds() {
            return List.of(PEARL);
        }

        @Override
        public void setUp(Start start) {
            start.place(PEARL, 0);
        }
    }

    private static FixedView<Position, Integer> view(Play play) {
        return FixedView.of(play.rules(), play.position());
    }

    private static List<String> keys(FixedView<Position, Integer> view) {
        return Scenes.nodes(new BoatRenderer().draw(view)).stream()
                .map(Node::key)
                .toList();
    }

    /** Counts the seeds that are dropped, each of which must be on the boat both before and after. */
    private static int dropsSeen(Play play, int move) {
        List<String> before = keys(view(play));
        int drops = 0;
        for (Step<Position> step : play.steps(move)) {
            List<String> after = keys(view(play).withStep(step));
            for (Motion motion : step.event().equals("sow") ? step.motions() : List.<Motion>of()) {
                assertThat(before).contains(motion.from());
                assertThat(after).contains(motion.to());
                drops++;
            }
            before = after;
        }
        return drops;
    }

    @Test
    void aSeedTravelsHoweverFullTheHandAndThePit() {
        assertThat(dropsSeen(Play.of("kalah").at("60,50,0,0,0,1,200,1,0,0,0,45,0,0 1"), 1))
                .isEqualTo(60);
    }

    @Test
    void aMarkedSeedTravelsAndIsSpoken() {
        Play play = Play.of("kalah").with(new Pearl());
        assertThat(dropsSeen(play, 1)).isEqualTo(4);
        assertThat(keys(view(play))).contains("marked-seed:0:0", "seed:0:2").doesNotContain("seed:0:3");
        assertThat(BoardWords.of(view(play)).cell(0)).hasToString("Near pit 1, 4 seeds, pearl, owner: 1");
    }

    @Test
    void aPitWonFromTheOtherRowIsFramedAndPlayed() {
        Play play =
                Play.of("oware", "rounds=99", "refill=territory").at("4,4,4,4,4,4,0,4,4,4,4,4,4,0 1 round=2 ceded2=1");
        assertThat(keys(view(play)))
                .filteredOn(key -> key.startsWith("collar:"))
                .containsExactly("collar:7");
        assertThat(Scenes.action(new BoatRenderer().draw(view(play)), "cell:7")
                        .orElseThrow()
                        .moves())
                .containsExactly("7");
        assertThat(BoardWords.of(view(play)).round()).hasToString("Round 2");
    }

    @Test
    void seedsInClaimedPitsAreAddedUpOnlyWhereTheyCount() {
        String claims = "captures=[{use=\"claim\",counts=[4]}]";
        String position = "4,4,4,4,4,4,1,4,4,4,4,4,3,0 1 claimed1=8";
        assertThat(BoardWords.of(view(Play.of("oware", claims).at(position))).score(0))
                .hasToString("5 in all");
        Play outlast = Play.of("oware", claims, "goal=immobilise", "end-on-majority=false")
                .at(position);
        assertThat(BoardWords.of(view(outlast)).score(0).isEmpty()).isTrue();
    }

    @Test
    void aFlippedBoardIsPlayedFromItsFarRowAndKeepsItsNames() {
        FixedView<Position, Integer> flipped = view(Play.of("kalah"))
                .withSeat(1)
                .withPlayerNames(List.of(Text.literal("Sari"), Text.literal("Computer")));
        assertThat(new BoatRenderer().draw(flipped).allNodes())
                .filteredOn(node -> node.action().isPresent())
                .hasSize(6)
                .allMatch(node -> node.label().toString().matches("Far pit \\d, 4 seeds, owner: Sari"));
        assertThat(new BoatRenderer().draw(flipped).allNodes())
                .anyMatch(node -> node.label().toString().equals("Sari to move"));
    }

    @Test
    void namePlatesAreButtonsAfterThePitsWhereThePlayersMayBeChanged() {
        assertThat(new BoatRenderer()
                        .draw(view(Play.of("kalah")).granting(Action.PLAYERS))
                        .allNodes())
                .filteredOn(node -> node.action().isPresent())
                .map(Node::key)
                .startsWith("cell:0")
                .endsWith("cell:5", "player:0", "player:1");
    }
}
