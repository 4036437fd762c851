package org.dolanan.game.blocks.internal.parts;

import java.util.List;
import org.dolanan.api.option.Part;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.blocks.PieceGenerator;
import org.dolanan.game.blocks.Shape;

/** Draws each shape afresh. */
public final class Uniform implements Part<PieceGenerator>, PieceGenerator {
    @Override
    public PieceGenerator create(Settings settings) {
        return this;
    }

    @Override
    public List<Shape> deal(List<Shape> recent, Dice.Roller roller) {
        return List.of(roller.pick(Shape.ALL));
    }

    @Override
    public Text describe() {
        return Messages.beside(Uniform.class).text("uniform.rule");
    }
}
