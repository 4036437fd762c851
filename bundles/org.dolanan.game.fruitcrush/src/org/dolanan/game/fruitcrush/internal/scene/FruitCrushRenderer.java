package org.dolanan.game.fruitcrush.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dolanan.api.rules.Square;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Palette;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.SkinColor;
import org.dolanan.api.scene.SkinPicture;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.fruitcrush.state.Goal;
import org.dolanan.game.fruitcrush.state.Position;
import org.dolanan.game.fruitcrush.state.Swap;

/** The default renderer: the board, with the read-outs beside it in a wide window and above it in a tall one. */
public final class FruitCrushRenderer implements Renderer<Position, Swap> {
    static final Messages MESSAGES = Messages.beside(FruitCrushRenderer.class);

    private static final double SIDE = 590;
    private static final double MARGIN = 22;
    private static final double PANEL = 150;
    private static final double LINE = 68;

    private static final double GOAL_HEIGHT = 48;
    private static final double GAP = 8;

    /** The key of a crate's node. It changes with each hit, so that the host animates the change. */
    public static String crateKey(Square square, int hits) {
        return "crate:" + hits + ":" + square;
    }

    @Override
    public List<SkinColor> skinColors() {
        return GroundArt.COLORS;
    }

    @Override
    public List<SkinPicture> skinPictures() {
        return Stream.of(FruitArt.PICTURES, PieceArt.PICTURES, GroundArt.PICTURES)
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Scene draw(View<Position, Swap> view) {
        Position position = view.state();
        BoardDrawing drawing = new BoardDrawing(view);
        double zoom = SIDE / (BoardDrawing.CELL * Math.max(position.columns(), position.rows()) + 2 * GroundArt.RIM);
        Node board = drawing.draw().scaled(zoom);
        double middle = MARGIN + SIDE / 2;
        if (view.isThumbnail()) {
            return Scene.of(2 * middle, 2 * middle, List.of(board.at(middle, middle)));
        }
        boolean wide = view.width() >= view.height();
        List<Goal> goals = position.goals();
        double top = wide ? MARGIN : MARGIN + Plates.READING_HEIGHT + 16 + (goals.isEmpty() ? 0 : GOAL_HEIGHT + GAP);
        List<Node> nodes = new ArrayList<>(List.of(
                board.at(middle, top + SIDE / 2), drawing.coordinates(zoom).at(middle, top + SIDE / 2)));
        List<Node> readings = readings(view, wide ? PANEL : 138);
        for (int index = 0; index < readings.size(); index++) {
            nodes.add(
                    wide
                            ? readings.get(index).at(2 * middle + PANEL / 2, top + 32 + index * 78)
                            : readings.get(index)
                                    .at(middle + (index - (readings.size() - 1) / 2.0) * 150, MARGIN + 32));
        }
        double below = top + readings.size() * 78;
        // Many goals shrink to fit the room that the readings leave.
        double scale = Math.min(
                1,
                (wide ? (top + SIDE + LINE - below) / (GOAL_HEIGHT + GAP) : SIDE / (PANEL + GAP))
                        / Math.max(1, goals.size()));
        for (int index = 0; index < goals.size(); index++) {
            Node plate = goal(view, goals.get(index)).scaled(scale);
            nodes.add(
                    wide
                            ? plate.at(
                                    2 * middle + PANEL / 2,
                                    below + (GOAL_HEIGHT / 2 + index * (GOAL_HEIGHT + GAP)) * scale)
                            : plate.at(
                                    middle + (index - (goals.size() - 1) / 2.0) * (PANEL + GAP) * scale,
                                    top - 14 - GOAL_HEIGHT / 2));
        }
        caption(view).ifPresent(caption -> nodes.add(caption.at(middle, top + SIDE + 46)));
        return Scene.of(2 * middle + (wide ? PANEL + MARGIN : 0), top + SIDE + LINE, nodes);
    }

    private static List<Node> readings(View<Position, Swap> view, double width) {
        Position position = view.state();
        Palette palette = view.palette();
        List<Node> readings = new ArrayList<>(Plates.scores(view, width, position.score()));
        position.target().ifPresent(target -> readings.add(Plates.target(palette, width, position.score(), target)));
        position.movesLeft()
                .ifPresent(left -> readings.add(
                        Plates.reading(palette, width, MESSAGES.text("moves"), Plates.number(left), false)));
        return readings;
    }

    /** The picture of what a goal is about, with how many are still to go or a tick. */
    private static Node goal(View<Position, Swap> view, Goal goal) {
        Palette palette = view.palette();
        boolean met = goal.left() == 0;
        SkinPicture picture = FruitArt.PICTURES.stream()
                .filter(fruit -> fruit.key().equals(goal.subject()))
                .findFirst()
                .orElse(goal.subject().equals("ice") ? GroundArt.ICE : GroundArt.CRATE);
        Node count = met
                ? Node.shape(
                        Outline.from(-11, 0).lineTo(-3, 8).lineTo(12, -9).build(),
                        Color.CLEAR,
                        palette.accentInk(),
                        4.5)
                : Node.text(
                        Plates.number(goal.left()),
                        TextStyle.of(24, palette.ink()).bold());
        return Node.group(
                        Node.rect(PANEL, GOAL_HEIGHT, 14, met ? palette.accent() : palette.plate()),
                        picture.in(view.skin()).scaled(0.56).at(-32, 0),
                        count.at(26, 0))
                .labelled(MESSAGES.text("goal", goal.name(), goal.left()));
    }

    private static Optional<Node> caption(View<Position, Swap> view) {
        Text said = view.step().map(Step::caption).orElseGet(() -> preview(view));
        if (!said.isEmpty()) {
            return Optional.of(Node.text(
                    said, TextStyle.of(21, view.palette().accent()).bold().within(SIDE, 1)));
        }
        if (view.step().isEmpty() && view.canMove() && view.movesPlayed() == 0) {
            return Optional.of(Node.text(
                    MESSAGES.text("help"),
                    TextStyle.of(16, view.palette().faintInk()).within(SIDE, 1)));
        }
        return Optional.empty();
    }

    /** What swapping the selected fruit with the hovered one is sure to do; its cascades are still unknown. */
    private static Text preview(View<Position, Swap> view) {
        Position position = view.state();
        String text = view.selected().orElse("") + "-" + view.hovered().orElse("");
        if (!view.canMove() || view.selected().isEmpty()) {
            return Text.empty();
        }
        return view.rules().moves(position).stream()
                .filter(swap -> text.equals(swap.toString()) || text.equals(swap.second() + "-" + swap.first()))
                .flatMap(swap -> view.rules().steps(position, swap).stream())
                .map(Step::caption)
                .filter(caption -> !caption.isEmpty())
                .findFirst()
                .orElse(Text.empty());
    }
}
