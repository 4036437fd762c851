package org.dolanan.addon.connectfour.internal;

import static org.dolanan.addon.connectfour.internal.Art.PITCH;
import static org.dolanan.addon.connectfour.internal.ConnectFour.MESSAGES;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;

/** Lays out one scene: the rack, what a move would do, the winning lines and the players. */
final class SceneBuilder {
    private static final int DIGIT_KEYS = 9;
    private static final double CLEARLY_TALLER = 1.15;

    private final View<Rack, Integer> view;
    private final Rack rack;
    private final Grid grid;
    /** In a tall room, such as a phone's, the words are larger and one name lies below the other. */
    private final boolean tall;

    private final double wordScale;
    private final double width;
    private final double top;
    private final double bottom;
    private final List<Node> nodes = new ArrayList<>();

    SceneBuilder(View<Rack, Integer> view) {
        this.view = view;
        rack = view.state();
        grid = rack.grid();
        tall = view.height() > CLEARLY_TALLER * view.width();
        wordScale = tall ? 1.5 : 1;
        width = Math.max(view.isThumbnail() ? 0 : 680, grid.columns * PITCH + 120);
        top = view.isThumbnail() ? 44 : 116;
        bottom = top + grid.rows * PITCH;
    }

    Scene draw(Node front) {
        nodes.add(Art.back(grid.columns, grid.rows).at(width / 2, (top + bottom) / 2));
        IntStream.range(0, grid.columns).forEach(this::discs);
        nodes.add(front.at(width / 2, (top + bottom) / 2).keyed("front"));
        boolean falling = view.step().filter(step -> !step.motions().isEmpty()).isPresent();
        if (rack.winner() != Rack.NOBODY && !falling) {
            rack.linesOf(rack.winner()).forEach(this::strike);
        }
        if (view.isThumbnail()) {
            return Scene.of(width, bottom + 60, nodes);
        }
        IntStream.range(0, grid.columns).forEach(this::column);
        for (int row = 0; row < grid.rows; row++) {
            nodes.add(Node.text(
                            Plates.number(row + 1),
                            TextStyle.of(13 * wordScale, view.palette().faintInk()))
                    .at(x(0) - PITCH / 2 - Art.BORDER - 14, y(row)));
        }
        player(0);
        player(1);
        Scene scene = Scene.of(width, bottom + (tall ? 184 : 116), nodes);
        for (int number = 1; number <= Math.min(grid.columns, DIGIT_KEYS); number++) {
            scene = scene.withKey(Integer.toString(number), Integer.toString(number));
        }
        return rack.winner() == Rack.NOBODY ? scene : scene.withEmblem(Art.disc(rack.winner()));
    }

    private double x(int column) {
        return width / 2 + (column - (grid.columns - 1) / 2.0) * PITCH;
    }

    private double y(int row) {
        return bottom - (row + 0.5) * PITCH;
    }

    private void discs(int column) {
        Node place = Node.circle(Art.HOLE, Color.CLEAR).with(Node.Transition.NONE);
        nodes.add(place.at(x(column), y(grid.rows) - Art.BORDER).keyed(NodeKeys.mouth(column)));
        nodes.add(place.at(x(column), y(rack.height(column))).keyed(NodeKeys.landing(column)));
        for (int row = 0; row < rack.height(column); row++) {
            nodes.add(Art.disc(rack.seatAt(column, row)).at(x(column), y(row)).keyed(NodeKeys.disc(column, row)));
        }
    }

    private void column(int column) {
        String key = NodeKeys.column(column);
        boolean previewed = view.canMove()
                && view.step().isEmpty()
                && view.hovered().equals(Optional.of(key))
                && view.rules().isLegal(rack, column);
        List<Text> discs = IntStream.range(0, rack.height(column))
                .mapToObj(row -> MESSAGES.text("disc." + rack.seatAt(column, row)))
                .toList();
        nodes.add(Node.rect(PITCH - 2, bottom - top + 12, 14, previewed ? Color.WHITE.withAlpha(0.12) : Color.CLEAR)
                .at(x(column), (top + bottom) / 2)
                .keyed(key)
                .labelled(
                        MESSAGES.text(discs.isEmpty() ? "column.empty" : "column", column + 1, Text.join(", ", discs)))
                .doing(Action.play(Integer.toString(column + 1))));
        nodes.add(Node.text(
                        Plates.number(column + 1),
                        TextStyle.of(15 * wordScale, Color.WHITE).bold())
                .at(x(column), bottom + Art.BORDER + 8));
        if (previewed) {
            nodes.add(Art.disc(rack.turn()).at(x(column), y(grid.rows) - Art.BORDER));
        }
    }

    /** A loop around a line, which leaves the marks on its discs in view. */
    private void strike(int[] line) {
        int first = line[0];
        int last = line[line.length - 1];
        double startX = x(first % grid.columns);
        double startY = y(first / grid.columns);
        double across = x(last % grid.columns) - startX;
        double down = y(last / grid.columns) - startY;
        double girth = 2 * Art.HOLE + 10;
        Outline loop = Outline.rect(Math.hypot(across, down) + girth, girth, girth / 2);
        nodes.add(Node.shape(loop, Color.WHITE.withAlpha(0.14), Color.WHITE, 6)
                .turned(Math.toDegrees(Math.atan2(down, across)))
                .at(startX + across / 2, startY + down / 2)
                .keyed("line:" + first + ":" + last)
                .with(Node.Transition.NONE)
                .labelled(MESSAGES.text(
                        "line",
                        first % grid.columns + 1,
                        first / grid.columns + 1,
                        last % grid.columns + 1,
                        last / grid.columns + 1)));
    }

    private void player(int seat) {
        int side = 2 * seat - 1;
        boolean due = !rack.isOver() && !view.isOver() && rack.turn() == seat;
        Text name = due ? MESSAGES.text("player.due", view.playerName(seat)) : view.playerName(seat);
        double x = width / 2 + (tall ? 0 : side * 138);
        double y = bottom + (tall ? 112 + side * 33 : 78);
        nodes.add(Plates.player(view, seat, 260, name, due).scaled(wordScale).at(x, y));
        nodes.add(Art.disc(seat).scaled(0.6).at(x + (tall ? -225 : side * 158), y));
    }
}
