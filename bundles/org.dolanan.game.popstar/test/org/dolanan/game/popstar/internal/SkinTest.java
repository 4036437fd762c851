package org.dolanan.game.popstar.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Square;
import org.dolanan.api.scene.Skin;
import org.dolanan.core.catalog.SkinEntry;
import org.dolanan.core.skin.SkinFolder;
import org.dolanan.core.variant.Problem;
import org.dolanan.game.popstar.internal.scene.PopStarRenderer;
import org.dolanan.game.popstar.state.Position;
import org.dolanan.testkit.FixedView;
import org.dolanan.testkit.SkinCheck;
import org.junit.jupiter.api.Test;

class SkinTest {
    private final PopStarRenderer renderer = new PopStarRenderer();

    @Test
    void theShippedSkinReplacesEverything() {
        List<Problem> problems = new ArrayList<>();
        Skin skin = shipped(problems);
        assertThat(problems).isEmpty();
        assertThat(renderer.skinPictures())
                .hasSize(13)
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
        SkinEntry entry =
                PopRulesTest.CATALOG.skins(PopRulesTest.CATALOG.games().get(0)).get(0);
        return new SkinFolder("", "skins/" + entry.id() + "/skin.toml", entry.provider()::entry)
                .skin(List.of(renderer), problems);
    }

    /** A position with all that can be drawn, and the steps of a move in it. */
    private static List<FixedView<Position, Square>> views() {
        Rules<Position, Square> rules = PopRulesTest.rules("fireworks", "stones=1", "colours=9");
        Position position = rules.notation().parsePosition("5678s/1234./00123 e2=wild d1=bomb", Dice.seeded(1));
        FixedView<Position, Square> view = FixedView.of(rules, position).withHovered("a1");
        return Stream.concat(
                        Stream.of(view),
                        rules.steps(position, rules.notation().parseMove(position, "a1")).stream()
                                .map(view::withStep))
                .toList();
    }
}
