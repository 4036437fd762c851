package org.dolanan.game.fruitcrush.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.scene.Skin;
import org.dolanan.core.catalog.SkinEntry;
import org.dolanan.core.skin.SkinFolder;
import org.dolanan.core.variant.Problem;
import org.dolanan.game.fruitcrush.internal.scene.FruitCrushRenderer;
import org.dolanan.game.fruitcrush.state.Position;
import org.dolanan.game.fruitcrush.state.Swap;
import org.dolanan.testkit.FixedView;
import org.dolanan.testkit.SkinCheck;
import org.junit.jupiter.api.Test;

class SkinTest {
    private final FruitCrushRenderer renderer = new FruitCrushRenderer();

    @Test
    void theShippedSkinReplacesEverything() {
        List<Problem> problems = new ArrayList<>();
        Skin skin = shipped(problems);
        assertThat(problems).isEmpty();
        assertThat(renderer.skinPictures())
                .hasSize(16)
                .allSatisfy(picture -> assertThat(skin.picture(picture.key())).isPresent());
        assertThat(renderer.skinColors())
                .isNotEmpty()
                .allSatisfy(color -> assertThat(skin.color(color.key())).isPresent());
    }

    @Test
    void eachColourAndPictureOfASkinChangesWhatIsDrawn() {
        assertThat(SkinCheck.unusedKeys(renderer, views())).isEmpty();
    }

    private Skin shipped(List<Problem> problems) {
        SkinEntry entry = CrushRulesTest.CATALOG
                .skins(CrushRulesTest.CATALOG.games().get(0))
                .get(0);
        return new SkinFolder("", "skins/" + entry.id() + "/skin.toml", entry.provider()::entry)
                .skin(List.of(renderer), problems);
    }

    /** A position with all that can be drawn, and the steps of a move in it. */
    private static List<FixedView<Position, Swap>> views() {
        Rules<Position, Swap> rules = CrushRulesTest.rules("saga", "mask='cd#ij/#####/#####/#####/#####'");
        Position position = rules.notation()
                .parsePosition("..345/34561/56.23/12045/00361 c3=rainbow e1=bomb e2=row", Dice.seeded(1));
        FixedView<Position, Swap> view = FixedView.of(rules, position).withHovered("a1");
        return Stream.concat(
                        Stream.of(view),
                        rules.steps(position, rules.notation().parseMove(position, "c1-c2")).stream()
                                .map(view::withStep))
                .toList();
    }
}
