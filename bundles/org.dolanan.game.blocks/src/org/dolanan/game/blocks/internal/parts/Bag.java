package org.dolanan.game.blocks.internal.parts;

import java.util.List;
import java.util.stream.IntStream;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.Part;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.blocks.PieceGenerator;
import org.dolanan.game.blocks.Shape;

/** Deals every shape equally often, in shuffled batches. */
public final class Bag implements Part<PieceGenerator> {
    private static final Messages MESSAGES = Messages.beside(Bag.class);
    private static final Option<Integer> COPIES =
            Option.integer("copies", 1, 1, 10).described(MESSAGES, "bag");

    @Override
    public List<Option<?>> options() {
        return List.of(COPIES);
    }

    @Override
    public PieceGenerator create(Settings settings) {
        int copies = settings.get(COPIES);
        int size = copies * Shape.ALL.size();
        return new PieceGenerator() {
            @Override
            public List<Shape> deal(List<Shape> recent, Dice.Roller roller) {
                int[] order = IntStream.range(0, size).toArray();
                roller.shuffle(order);
                return IntStream.of(order)
                        .mapToObj(place -> Shape.ALL.get(place / copies))
                        .toList();
            }

            @Override
            public Text describe() {
                return MESSAGES.text("bag.rule", size, copies);
            }
        };
    }
}
