package org.dolanan.game.blocks.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Palette;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Messages;
import org.dolanan.game.blocks.PlacedPiece;
import org.dolanan.game.blocks.Placement;
import org.dolanan.game.blocks.Polyomino;
import org.dolanan.game.blocks.Position;
import org.dolanan.game.blocks.Well;

/** The turn-based game's controls: a turn is selected first, and then a column is clicked. */
final class TurnControls {
    private static final Messages MESSAGES = BlocksRenderer.MESSAGES;
    private static final double BUTTON = 78;

    private final View<Position, Object> view;
    private final Position position;
    private final BlockArt art;
    private final Polyomino shape;
    private final int turn;

    TurnControls(View<Position, Object> view, BlockArt art, Optional<PlacedPiece> hint) {
        this.art = art;
        this.view = view;
        position = view.state();
        shape = position.inPlay().shape();
        int suggested = hint.filter(piece -> piece.shape().equals(shape))
                .map(PlacedPiece::turn)
                .orElse(0);
        turn = numberIn(view.selected(), "turn-", shape.distinctTurns())
                .orElse(view.step().isPresent() ? position.inPlay().turn() : suggested);
    }

    private static OptionalInt numberIn(Optional<String> key, String prefix, int count) {
        return IntStream.range(0, count)
                .filter(number -> key.filter((prefix + number)::equals).isPresent())
                .findFirst();
    }

    /** The piece above the well, as nearly centred on a column as the walls allow. */
    private PlacedPiece over(int column) {
        int width = shape.width(turn);
        int left = Math.max(0, Math.min(position.well().width() - width, column - (width - 1) / 2));
        return new PlacedPiece(shape, turn, left, position.well().height());
    }

    /** The piece, where it would land, and a strip to click for each column. */
    List<Node> inWell(WellDrawing wellDrawing) {
        Well well = position.well();
        long full = well.fullRows();
        if (full != 0) {
            return List.of(wellDrawing.flash(full).faded(0.85).keyed("flash"));
        }
        List<Node> nodes = new ArrayList<>();
        PlacedPiece shown = position.inPlay();
        if (view.step().isEmpty() && !position.isOver()) {
            OptionalInt hovered = numberIn(view.canMove() ? view.hovered() : Optional.empty(), "column-", well.width());
            shown = over(hovered.orElse((well.width() - 1) / 2));
            if (hovered.isPresent()) {
                nodes.add(wellDrawing.ghost(well.drop(shown)));
            }
        }
        for (int column = 0; column < well.width() && !position.isOver(); column++) {
            nodes.add(wellDrawing
                    .column(column, Color.CLEAR)
                    .keyed("column-" + column)
                    .labelled(MESSAGES.text("column", column + 1))
                    .doing(Action.play(new Placement(turn, over(column).column()).toString())));
        }
        if (!view.isThumbnail()) {
            nodes.add(wellDrawing.columnNumbers(view.palette().faintInk()));
        }
        nodes.add(wellDrawing
                .piece(shown, "next.piece")
                .keyed("piece-" + position.pieces())
                .with(Node.Transition.NONE));
        return nodes;
    }

    /** A button for each turn, two to a row. */
    Panel turns() {
        Palette palette = view.palette();
        double pitch = Panel.WIDTH - BUTTON;
        List<Node> buttons = new ArrayList<>();
        for (int option = 0; option < shape.distinctTurns() && !position.isOver(); option++) {
            Color edge = option == turn ? palette.accent() : Color.CLEAR;
            buttons.add(Node.group(
                            Node.shape(Outline.rect(BUTTON - 2, BUTTON - 2, 13), palette.plate(), edge, 2.5),
                            art.piece(shape, option).scaled(Math.min(0.55, 2.2 / shape.box())))
                    .at((option % 2 - 0.5) * pitch, (option < 2 ? 0 : pitch) + BUTTON / 2)
                    .keyed("turn-" + option)
                    .labelled(MESSAGES.text("turn", shape, option))
                    .doing(Action.select()));
        }
        TextStyle prompt = TextStyle.of(14, palette.faintInk()).within(Panel.WIDTH, 3);
        buttons.add(Node.text(MESSAGES.text("prompt"), prompt).at(0, Panel.WIDTH + 30));
        return new Panel(Node.group(buttons), Panel.WIDTH + 56);
    }
}
