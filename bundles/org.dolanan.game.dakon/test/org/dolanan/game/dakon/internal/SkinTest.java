package org.dolanan.game.dakon.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.SkinPicture;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.Projects;
import org.dolanan.game.dakon.internal.boat.BoatRenderer;
import org.dolanan.game.dakon.part.PitRule;
import org.dolanan.game.dakon.part.Start;
import org.dolanan.game.dakon.state.Board;
import org.dolanan.game.dakon.state.Mark;
import org.dolanan.game.dakon.state.MarkedSeed;
import org.dolanan.game.dakon.state.Position;
import org.dolanan.testkit.FixedView;
import org.dolanan.testkit.SkinCheck;
import org.junit.jupiter.api.Test;

class SkinTest {
    private final BoatRenderer renderer = new BoatRenderer();
    private final List<FixedView<Position, Integer>> views = views();

    /** It marks a seed, and puts a flag of nobody's on every pit. */
    private static final class Marker implements PitRule {
        private static final MarkedSeed PEARL = MarkedSeed.of("pearl", Mark.of(Text.literal("pearl")));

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

        @Override
        public Optional<Mark> mark(Board board, int cell) {
            return Optional.of(Mark.of(Text.literal("flag")));
        }
    }

    private static List<FixedView<Position, Integer>> views() {
        Play marked = Play.of("kalah").with(new Marker());
        Play claimed = Play.of("oware", "captures=[{use=\"claim\",counts=[4]}]")
                .at("4,4,4,4,4,4,1,4,4,4,4,4,3,0 1 claimed1=8 claimed2=1");
        Play burnt =
                Play.of("congkak", "opening=alternating").at("0,7,7,7,7,7,7,0,7,7,7,7,7,7,7,7 1 round=2 burnt=1,0");
        return List.of(view(marked).withStep(marked.steps(1).get(1)), view(claimed), view(burnt));
    }

    private static FixedView<Position, Integer> view(Play play) {
        return FixedView.of(play.rules(), play.position());
    }

    @Test
    void eachColourAndPictureOfASkinChangesWhatIsDrawn() {
        assertThat(SkinCheck.unusedKeys(renderer, views)).isEmpty();
    }

    @Test
    void theShippedSkinIsSoundAndBringsPictures() {
        Catalog catalog = Projects.catalog(Path.of("."));
        assertThat(catalog.problems()).isEmpty();
        Skin skin = catalog.skins(catalog.game("dakon").orElseThrow()).get(0).load("any", renderer);
        assertThat(renderer.skinPictures())
                .filteredOn(picture -> picture.replacement(skin).isEmpty())
                .extracting(SkinPicture::key)
                .containsExactly("hand");
    }
}
