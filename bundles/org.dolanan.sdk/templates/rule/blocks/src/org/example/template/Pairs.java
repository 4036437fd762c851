package org.example.template;

import java.util.List;
import org.dolanan.api.option.Part;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.text.Text;
import org.dolanan.game.blocks.PieceGenerator;
import org.dolanan.game.blocks.Shape;

/** Deals every shape twice running. */
public final class Pairs implements Part<PieceGenerator>, PieceGenerator {
    @Override
    public PieceGenerator create(Settings settings) {
        return this;
    }

    /** All chance must come from the roller, or saved games will not replay. */
    @Override
    public List<Shape> deal(List<Shape> recent, Dice.Roller roller) {
        Shape shape = roller.pick(Shape.ALL);
        return List.of(shape, shape);
    }

    @Override
    public Text describe() {
        return Text.literal("Pieces come in pairs of the same shape.");
    }
}
