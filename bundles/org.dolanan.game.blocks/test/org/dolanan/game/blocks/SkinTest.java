package org.dolanan.game.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.SkinPicture;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.Projects;
import org.dolanan.game.blocks.internal.scene.BlocksRenderer;
import org.dolanan.testkit.FixedView;
import org.dolanan.testkit.SkinCheck;
import org.junit.jupiter.api.Test;

class SkinTest {
    private final BlocksRenderer renderer = new BlocksRenderer();
    private final List<FixedView<Position, Object>> views = views();

    /** Each tetromino and each of 26 other shapes in play, with garbage below, and a row that flashes. */
    private static List<FixedView<Position, Object>> views() {
        TestGame usual = new TestGame("marathon", "garbage-rows=1");
        TestGame others = new TestGame(
                "marathon",
                "previews=0",
                "pieces=[\"pentominoes\", \"trominoes\", \"#\", \"##\", \"#.#\", \"#./.#\", \".#/#.\", \"######\"]");
        List<FixedView<Position, Object>> views = new ArrayList<>();
        for (TestGame game : List.of(usual, others)) {
            for (Polyomino shape : game.state.shapes()) {
                views.add(FixedView.of(
                        game.asPositions(), game.at(game == usual ? "#........." : "", "piece=" + shape).state));
            }
        }
        views.add(FixedView.of(
                usual.asPositions(), usual.at("000....000", "piece=I").play("+hard-drop").state));
        return views;
    }

    @Test
    void eachColourAndPictureOfASkinChangesWhatIsDrawn() {
        assertThat(SkinCheck.unusedKeys(renderer, views)).isEmpty();
    }

    @Test
    void theShippedSkinIsSoundAndBringsPictures() {
        Catalog catalog = Projects.catalog(Path.of("."));
        assertThat(catalog.problems()).isEmpty();
        Skin skin = catalog.skins(catalog.game("blocks").orElseThrow()).get(0).load("any", renderer);
        assertThat(renderer.skinPictures())
                .filteredOn(picture -> picture.replacement(skin).isEmpty())
                .extracting(SkinPicture::key)
                .isEmpty();
    }
}
