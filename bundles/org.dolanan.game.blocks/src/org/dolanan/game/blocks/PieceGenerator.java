package org.dolanan.game.blocks;

import java.util.List;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.text.Text;

/** The part for the option {@code generator}: it decides which shapes come. It must be immutable. */
public interface PieceGenerator {
    /**
     * The next batch, of one to a hundred shapes. All chance must come from the roller.
     *
     * @param recent the last {@link #memory} shapes dealt, oldest first; fewer at the start of a game
     */
    List<Shape> deal(List<Shape> recent, Dice.Roller roller);

    /** Its rule, as a sentence. */
    Text describe();

    /** How many earlier shapes {@link #deal} wants to see, at most a hundred. */
    default int memory() {
        return 0;
    }

    /**
     * What the unseen rest of a batch might as well have been, for computer players. The default keeps its shapes and
     * forgets their order, which suits a bag.
     */
    default List<Shape> disguise(List<Shape> unseen, Dice.Roller roller) {
        int[] shapes = unseen.stream().mapToInt(Shape::ordinal).sorted().toArray();
        roller.shuffle(shapes);
        return IntStream.of(shapes).mapToObj(Shape.ALL::get).toList();
    }
}
