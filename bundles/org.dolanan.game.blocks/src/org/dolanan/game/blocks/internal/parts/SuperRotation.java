package org.dolanan.game.blocks.internal.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dolanan.api.option.Part;
import org.dolanan.api.option.Settings;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.blocks.Polyomino;
import org.dolanan.game.blocks.RotationSystem;
import org.dolanan.game.blocks.Shape;

/** The Super Rotation System. The tables hold the clockwise turns from 0, R, 2 and L; the reverse turn negates them. Shapes that it has no table for try the nearest places. */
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

    /** For each reach, the shifts after a clockwise turn: nearest first, and then sideways before down before up. */
    private static final List<List<Kick>> NEARBY = IntStream.rangeClosed(0, Polyomino.MAX_SIDE / 2)
            .mapToObj(SuperRotation::nearby)
            .toList();

    private static List<Kick> nearby(int reach) {
        List<Kick> kicks = new ArrayList<>(row(0, 0));
        for (int step = 1; step <= reach; step++) {
            kicks.addAll(row(-step, 0, step, 0, 0, -step, 0, step));
            kicks.addAll(step == 1 ? row(-1, -1, 1, -1, -1, 1, 1, 1) : List.of());
        }
        return List.copyOf(kicks);
    }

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

    /** A box can stick out past a wall or the floor by half its side, so that is how far a kick reaches. */
    @Override
    public List<Kick> kicksOfAny(Polyomino shape, int fromTurn, int toTurn) {
        Optional<Shape> tetromino = shape.tetromino();
        if (tetromino.isPresent()) {
            return kicks(tetromino.get(), fromTurn, toTurn);
        }
        List<Kick> kicks = NEARBY.get(shape.box() / 2);
        return toTurn == (fromTurn + 1) % 4
                ? kicks
                : kicks.stream().map(kick -> new Kick(-kick.right(), kick.up())).toList();
    }

    @Override
    public Text describe(List<Polyomino> shapes) {
        long tabled =
                shapes.stream().filter(shape -> shape.tetromino().isPresent()).count();
        return tabled == shapes.size()
                ? describe()
                : Messages.beside(SuperRotation.class).text(tabled == 0 ? "super.others" : "super.mixed");
    }

    /** The system has no table for half turns. The first kick puts the piece back on the rows and columns that it had. */
    @Override
    public List<Kick> halfTurnKicks(Polyomino shape, int fromTurn) {
        int toTurn = (fromTurn + 2) % 4;
        Kick back = new Kick(shape.left(fromTurn) - shape.left(toTurn), shape.bottom(fromTurn) - shape.bottom(toTurn));
        return Stream.concat(Stream.of(new Kick(0, 0), back), NEARBY.get(1).stream())
                .distinct()
                .toList();
    }
}
