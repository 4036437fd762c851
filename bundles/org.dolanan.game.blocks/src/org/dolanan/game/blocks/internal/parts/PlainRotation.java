package org.dolanan.game.blocks.internal.parts;

import java.util.List;
import org.dolanan.api.option.Part;
import org.dolanan.api.option.Settings;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.blocks.RotationSystem;
import org.dolanan.game.blocks.Shape;

/** Turns a piece where it is, or not at all. */
public final class PlainRotation implements Part<RotationSystem>, RotationSystem {
    static final List<Kick> IN_PLACE = List.of(new Kick(0, 0));

    @Override
    public RotationSystem create(Settings settings) {
        return this;
    }

    @Override
    public List<Kick> kicks(Shape shape, int fromTurn, int toTurn) {
        return IN_PLACE;
    }

    @Override
    public Text describe() {
        return Messages.beside(PlainRotation.class).text("plain.rule");
    }
}
