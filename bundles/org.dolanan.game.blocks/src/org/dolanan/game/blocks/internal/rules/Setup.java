package org.dolanan.game.blocks.internal.rules;

import java.util.List;
import java.util.stream.Stream;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.OptionConflictException;
import org.dolanan.api.option.Settings;
import org.dolanan.game.blocks.Piece;
import org.dolanan.game.blocks.PieceGenerator;
import org.dolanan.game.blocks.RotationSystem;
import org.dolanan.game.blocks.Shape;
import org.dolanan.game.blocks.Well;

/** A variant's options, checked and read once. */
record Setup(
        Well empty,
        boolean realTime,
        PieceGenerator generator,
        RotationSystem rotation,
        int previews,
        List<Control> controls,
        boolean race,
        Timing timing,
        Scoring scoring) {

    static Setup of(Settings settings) {
        boolean realTime = settings.get(Blocks.REAL_TIME);
        boolean hold = settings.get(Blocks.HOLD);
        boolean hardDrop = settings.get(Blocks.HARD_DROP);
        boolean race = settings.get(Blocks.RACE);
        int hiddenRows = settings.get(Blocks.HIDDEN_ROWS);
        refuseIf(hold && !realTime, "conflict.hold", Blocks.HOLD, Blocks.REAL_TIME);
        refuseIf(hiddenRows > 0 && !realTime, "conflict.hidden", Blocks.HIDDEN_ROWS, Blocks.REAL_TIME);
        refuseIf(race && settings.get(Blocks.GOAL) == 0, "conflict.race", Blocks.RACE, Blocks.GOAL);
        return new Setup(
                Well.empty(settings.get(Blocks.WIDTH), settings.get(Blocks.HEIGHT), hiddenRows),
                realTime,
                settings.get(Blocks.GENERATOR),
                settings.get(Blocks.ROTATION),
                settings.get(Blocks.PREVIEWS),
                Stream.of(Control.values())
                        .filter(control ->
                                (hold || control != Control.HOLD) && (hardDrop || control != Control.HARD_DROP))
                        .toList(),
                race,
                new Timing(settings),
                Scoring.of(settings));
    }

    private static void refuseIf(boolean conflict, String key, Option<?> first, Option<?> second) {
        if (conflict) {
            throw new OptionConflictException(Blocks.MESSAGES.text(key), first, second);
        }
    }

    /** A new piece: flat, centred or left of centre, and in the two rows above the field if there is room. */
    Piece enter(Shape shape) {
        int row = realTime ? Math.min(empty.height(), empty.ceiling() - 2) : empty.height();
        return new Piece(shape, 0, (empty.width() - shape.width(0)) / 2, row);
    }
}
