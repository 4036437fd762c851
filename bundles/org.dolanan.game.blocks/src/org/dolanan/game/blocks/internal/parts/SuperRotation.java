package org.dolanan.game.blocks.internal.parts;

import java.util.List;
import java.util.stream.IntStream;
import org.dolanan.api.option.Part;
import org.dolanan.api.option.Settings;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.blocks.RotationSystem;
import org.dolanan.game.blocks.Shape;

/** The Super Rotation System. The tables hold the clockwise turns from 0, R, 2 and L; the reverse turn negates them. */
public final class SuperRotation implements Part<RotationSystem>, RotationSystem {
    private static final List<List<Kick>> THREE_WIDE = List.of(
            row(0, 0, -1, 0, -1, 1, 0, -2, -1, -2),
            row(0, 0, 1, 0, 1, -1, 0, 2, 1, 2),
            row(0, 0, 1, 0, 1, 1, 0, -2, 1, -2),
            row(0, 0, -1, 0, -1, -1, 0, 2, -1, 2));
    private static final List<List<Kick>> FOUR_WIDE = List.of(
            row(0, 0, -2, 0, 1, 0, -2, -1, 1, 2),
            row(0, 0, -1, 0, 2, 0, -1, 2, 2, -1),
            row(0, 0, 2, 0, -1, 0, 2, 1, -1, -2),
            row(0, 0, 1, 0, -2, 0, 1, -2, -2, 1));

    private static List<Kick> row(int... shifts) {
        return IntStream.range(0, shifts.length / 2)
                .mapToObj(i -> new Kick(shifts[2 * i], shifts[2 * i + 1]))
                .toList();
    }

    @Override
    public RotationSystem create(Settings settings) {
        return this;
    }

    @Override
    public List<Kick> kicks(Shape shape, int fromTurn, int toTurn) {
        if (shape == Shape.O) {
            return PlainRotation.IN_PLACE;
        }
        List<List<Kick>> table = shape == Shape.I ? FOUR_WIDE : THREE_WIDE;
        if (toTurn == (fromTurn + 1) % 4) {
            return table.get(fromTurn);
        }
        return table.get(toTurn).stream()
                .map(kick -> new Kick(-kick.right(), -kick.up()))
                .toList();
    }

    @Override
    public Text describe() {
        return Messages.beside(SuperRotation.class).text("super.rule");
    }
}
