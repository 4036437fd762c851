package org.dolanan.game.blocks.internal.scene;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dolanan.game.blocks.PlacedPiece;
import org.dolanan.game.blocks.Polyomino;
import org.dolanan.game.blocks.Position;
import org.dolanan.game.blocks.Well;

/** The lower part of a well in mid-game, built from a variant's own shapes. */
record SampleWell(Well well, PlacedPiece falling) {
    private static final int ROWS = 10;
    private static final int GAP_COST = 8;

    /** Fills about two fifths of it, and keeps the last column open as players do. */
    static SampleWell of(Position start) {
        List<Polyomino> shapes = start.shapes();
        int longest = shapes.stream().mapToInt(Polyomino::box).max().orElseThrow();
        Well first = start.well();
        int rows = Math.max(ROWS, longest * 2);
        Well well = Well.empty(first.width(), rows, longest)
                .refilled((column, row) -> row < 2 ? first.kindAt(column, row) : -1);
        for (int count = 0; well.blocks() < well.width() * rows * 2 / 5; count++) {
            Optional<PlacedPiece> piece = snuggest(well, shapes.get(count % shapes.size()));
            if (piece.isEmpty()) {
                break;
            }
            well = well.with(piece.get());
        }
        Polyomino shape = start.inPlay().shape();
        return new SampleWell(
                well, new PlacedPiece(shape, 0, (well.width() - shape.width(0)) / 2, rows - shape.height(0)));
    }

    private static Optional<PlacedPiece> snuggest(Well well, Polyomino shape) {
        return IntStream.range(0, shape.distinctTurns())
                .boxed()
                .flatMap(turn -> IntStream.range(0, well.width() - shape.width(turn))
                        .mapToObj(column -> well.drop(new PlacedPiece(shape, turn, column, well.height()))))
                .filter(piece -> piece.row() + piece.height() <= well.height() * 2 / 3)
                .min(Comparator.comparingInt(
                        piece -> 2 * piece.row() + piece.height() + GAP_COST * coveredGaps(well.with(piece))));
    }

    private static int coveredGaps(Well well) {
        return IntStream.range(1, well.top())
                .map(row -> Integer.bitCount(well.bits(row) & ~well.bits(row - 1)))
                .sum();
    }
}
