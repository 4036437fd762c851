package org.dolanan.game.fruitcrush.internal.scene;

import static org.dolanan.game.fruitcrush.internal.scene.FruitCrushRenderer.MESSAGES;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dolanan.api.rules.Square;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;
import org.dolanan.game.fruitcrush.part.SpecialFruit;
import org.dolanan.game.fruitcrush.state.Position;
import org.dolanan.game.fruitcrush.state.Swap;

/** The board and its fruit, centred on the origin. */
final class BoardDrawing {
    static final double CELL = SpecialFruit.SIZE;

    private final View<Position, Swap> view;
    private final Position position;
    private final List<String> subjects;

    BoardDrawing(View<Position, Swap> view) {
        this.view = view;
        this.position = view.state();
        this.subjects = view.step().map(Step::subjects).orElse(List.of());
    }

    Node draw() {
        List<Square> squares = new ArrayList<>();
        List<Node> ice = new ArrayList<>();
        List<Node> marks = new ArrayList<>();
        List<Node> crates = new ArrayList<>();
        List<Node> fruit = new ArrayList<>();
        for (int row = position.rows() - 1; row >= 0; row--) {
            for (int column = 0; column < position.columns(); column++) {
                Square square = Square.at(column, row);
                if (position.isHole(square)) {
                    continue;
                }
                squares.add(square);
                mark(square).ifPresent(mark -> marks.add(place(mark, square)));
                if (position.ice(square) > 0) {
                    ice.add(place(ice(square), square));
                }
                if (position.crate(square) > 0) {
                    crates.add(place(crate(square), square));
                } else if (position.fruit(square) >= 0
                        || position.special(square).isPresent()) {
                    fruit.add(place(piece(square), square));
                } else if (subjects.contains(square.toString())) {
                    fruit.add(place(PieceArt.SPLASH.in(view.skin()), square)
                            .keyed("splash:" + square)
                            .with(Node.Transition.POP));
                }
            }
        }
        if (view.step().map(step -> step.event().equals("fall")).orElse(false)) {
            for (int cell = 0; cell < position.columns() * position.rows(); cell++) {
                Square above = Square.at(cell % position.columns(), position.rows() + cell / position.columns());
                fruit.add(place(Node.group(), above).keyed(above.toString()).with(Node.Transition.NONE));
            }
        }
        return Node.group(
                GroundArt.board(position, squares, view.skin()),
                Node.group(ice),
                Node.group(marks),
                Node.clipped(position.columns() * CELL, position.rows() * CELL, fruit),
                Node.group(crates));
    }

    private Node place(Node node, Square square) {
        return GroundArt.place(node, square, position);
    }

    /** Each layer has a key of its own, so that it is seen to go. */
    /** The letters below the board and the numbers to its left, for a board that is drawn at this scale. */
    Node coordinates(double scale) {
        TextStyle style = TextStyle.of(14, view.palette().faintInk());
        double away = GroundArt.RIM * scale + 11;
        List<Node> marks = new ArrayList<>();
        for (int column = 0; column < position.columns(); column++) {
            marks.add(Node.text(Text.literal(Character.toString('a' + column)), style)
                    .at(
                            (column - (position.columns() - 1) / 2.0) * CELL * scale,
                            position.rows() * CELL * scale / 2 + away + 5));
        }
        for (int row = 0; row < position.rows(); row++) {
            marks.add(Node.text(Plates.number(row + 1), style)
                    .at(
                            -position.columns() * CELL * scale / 2 - away,
                            ((position.rows() - 1) / 2.0 - row) * CELL * scale));
        }
        return Node.group(marks);
    }

    private Node ice(Square square) {
        int layers = position.ice(square);
        return (layers > 1 ? GroundArt.THICK_ICE : GroundArt.ICE)
                .in(view.skin())
                .keyed("ice:" + layers + ":" + square);
    }

    private Node crate(Square square) {
        int hits = position.crate(square);
        return (hits > 1 ? GroundArt.STRONG_CRATE : GroundArt.CRATE)
                .in(view.skin())
                .keyed(FruitCrushRenderer.crateKey(square, hits))
                .labelled(MESSAGES.text("crate", square, hits))
                .with(Node.Transition.POP)
                .with(isDoomed(square) ? Node.Effect.BLINK : Node.Effect.NONE);
    }

    /** Whether the step shows that the square is about to be hit, by lines or by a written rule. */
    private boolean isDoomed(Square square) {
        return subjects.contains(square.toString())
                && view.step().map(step -> !step.caption().isEmpty()).orElse(false);
    }

    private Optional<Node> mark(Square square) {
        Optional<String> key = Optional.of(square.toString());
        Outline outline = Outline.rect(CELL - 4, CELL - 4, 12);
        Color accent = view.palette().accent();
        if (view.selected().equals(key)) {
            return Optional.of(Node.shape(outline, accent.withAlpha(0.35), accent, 3));
        }
        boolean lit = subjects.contains(square.toString())
                || view.step().isEmpty() && view.canMove() && view.hovered().equals(key);
        return lit ? Optional.of(Node.shape(outline, Color.WHITE.withAlpha(0.2))) : Optional.empty();
    }

    private Node piece(Square square) {
        int fruit = position.fruit(square);
        Optional<SpecialFruit> special = position.special(square);
        String key = square.toString();
        Text kind = fruit < 0 ? Text.empty() : MESSAGES.text("fruit." + fruit);
        Text ice = position.ice(square) == 0 ? Text.empty() : MESSAGES.text("ice", position.ice(square));
        Node plain = fruit < 0 ? Node.group() : FruitArt.PICTURES.get(fruit).in(view.skin());
        // The clear square makes the whole cell answer the pointer, whatever the fruit's outline.
        return Node.group(
                        Node.rect(CELL, CELL, 0, Color.CLEAR),
                        special.map(sort -> sort.art(plain, view.skin())).orElse(plain))
                .keyed(key)
                .labelled(Text.join(
                        ", ",
                        List.of(
                                Text.literal(key),
                                kind,
                                special.map(SpecialFruit::name).orElse(Text.empty()),
                                ice)))
                .doing(Action.moveTo(swaps(square)))
                .with(Node.Transition.POP)
                .with(
                        isDoomed(square)
                                ? Node.Effect.BLINK
                                : view.selected().equals(Optional.of(key)) ? Node.Effect.PULSE : Node.Effect.NONE);
    }

    private Map<String, String> swaps(Square square) {
        Map<String, String> swaps = new HashMap<>();
        for (int[] way : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            int column = square.column() + way[0];
            int row = square.row() + way[1];
            if (column >= 0
                    && column < position.columns()
                    && row >= 0
                    && row < position.rows()
                    && !position.isHole(Square.at(column, row))
                    && position.crate(Square.at(column, row)) == 0) {
                swaps.put(
                        Square.at(column, row).toString(),
                        Swap.of(square, Square.at(column, row)).toString());
            }
        }
        return swaps;
    }
}
