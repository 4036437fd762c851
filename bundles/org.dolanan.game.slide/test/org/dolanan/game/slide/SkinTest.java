package org.dolanan.game.slide;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.SkinPicture;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.Projects;
import org.dolanan.game.slide.internal.scene.PictureRenderer;
import org.dolanan.testkit.FixedView;
import org.dolanan.testkit.SkinCheck;
import org.junit.jupiter.api.Test;

class SkinTest {
    private final PictureRenderer renderer = new PictureRenderer();
    private final Rules<Board, Integer> rules =
            Puzzles.CATALOG.ruleset("slide/pinned", "wrap=true").rules();

    @Test
    void eachColourAndPictureOfASkinChangesWhatIsDrawn() {
        assertThat(SkinCheck.unusedKeys(renderer, List.of(FixedView.of(rules, rules.start(Puzzles.DICE)))))
                .isEmpty();
    }

    @Test
    void aBoardWithNoFixedTileOrJoinedEdgeUsesNeitherSign() {
        Rules<Board, Integer> plain = Puzzles.sized(3, 3, 0);
        assertThat(SkinCheck.unusedKeys(renderer, List.of(FixedView.of(plain, plain.start(Puzzles.DICE)))))
                .containsExactly("pin", "exit");
    }

    @Test
    void theShippedSkinIsSoundAndBringsPictures() {
        Catalog catalog = Projects.catalog(Path.of("."));
        assertThat(catalog.problems()).isEmpty();
        Skin skin = catalog.skins(catalog.game("slide").orElseThrow()).get(0).load("any", renderer);
        assertThat(renderer.skinPictures())
                .filteredOn(picture -> picture.replacement(skin).isEmpty())
                .extracting(SkinPicture::key)
                .isEmpty();
    }
}
