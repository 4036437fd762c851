package org.dolanan.game.dakon.internal.boat;

import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Palette;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.state.Mark;
import org.dolanan.game.dakon.state.Position;
import org.dolanan.game.dakon.view.BoardControls;
import org.dolanan.game.dakon.view.BoardWords;

/** The words around the boat: names and scores, the round, a legend, what a move does, and whose turn it is. */
final class Captions {
    private static final Messages MESSAGES = Messages.beside(Captions.class);
    private static final double NAME_WIDTH = 250;
    private static final double UPRIGHT_NAME_WIDTH = 226;
    private static final int LEGEND_LINES = 4;
    private static final int COLUMN_LINES = 9;

    private final View<Position, Integer> view;
    private final Position position;
    private final BoardControls controls;
    private final BoardWords words;
    private final Palette palette;
    private final Layout layout;
    private final List<Node> nodes;

    Captions(View<Position, Integer> view, BoardControls controls, Layout layout, List<Node> nodes) {
        this.view = view;
        this.position = view.state();
        this.controls = controls;
        this.words = BoardWords.of(view);
        this.palette = view.palette();
        this.layout = layout;
        this.nodes = nodes;
    }

    void draw() {
        if (layout.isUpright()) {
            drawInColumn();
        } else {
            drawAboveAndBelow();
        }
    }

    /** A name lies on the side of that player's store, and the legend in the top corner that the names leave free. */
    private void drawAboveAndBelow() {
        double zoom = layout.zoom();
        double scale = 1.2 * zoom;
        double top = 38 * zoom;
        double bottom = layout.height() - 42 * zoom;
        for (int seat = 0; seat < 2; seat++) {
            double x = layout.centerX() + layout.heading(seat) * (layout.centerX() - scale * NAME_WIDTH / 2 - 24);
            nodes.add(name(seat, NAME_WIDTH).scaled(scale).at(x, seat == view.seat() ? bottom : top));
            score(
                    seat,
                    20 * layout.countZoom(),
                    130 * layout.countZoom(),
                    layout.beside(layout.ring().store(seat), 0, 194));
        }
        if (!words.round().isEmpty()) {
            nodes.add(Plates.label(palette, 170, words.round(), false)
                    .scaled(scale)
                    .at(layout.centerX(), top));
        }
        double legendWidth = Math.min(280, layout.width() / zoom / 2 - 150);
        double x = layout.heading(view.seat()) > 0 ? layout.width() - (legendWidth + 30) * zoom : 30 * zoom;
        legend(TextStyle.of(16, palette.ink()).within(legendWidth, 1), zoom, new Layout.Point(x, 22 * zoom), 23);
        sentence(zoom, layout.width() - 60, 1, new Layout.Point(layout.centerX(), bottom - 58 * zoom));
        nodes.add(Plates.label(palette, layout.width() / scale - 2 * NAME_WIDTH - 48, prompt(), controls.isAsking())
                .scaled(scale)
                .at(layout.centerX(), bottom));
    }

    /** A name lies at the end where that player's store is, and the other words between the names. */
    private void drawInColumn() {
        double zoom = layout.zoom();
        double left = layout.centerX() + layout.handOffset() + 34 * zoom;
        double right = layout.width() - 6 * zoom;
        double width = right - left;
        double x = left + width / 2;
        double nameScale = 1.4 * zoom;
        for (int seat = 0; seat < 2; seat++) {
            double end = -layout.heading(seat);
            nodes.add(name(seat, UPRIGHT_NAME_WIDTH)
                    .scaled(nameScale)
                    .at(
                            right - nameScale * UPRIGHT_NAME_WIDTH / 2,
                            layout.centerY() + end * (layout.centerY() - 31 * zoom)));
            score(seat, 23 * zoom, width, new Layout.Point(x, layout.centerY() + end * (layout.centerY() - 90 * zoom)));
        }
        if (!words.round().isEmpty()) {
            nodes.add(Node.text(
                            words.round(),
                            TextStyle.of(23 * zoom, palette.ink()).within(width, 1))
                    .at(x, 130 * zoom));
        }
        double signScale = 1.35 * zoom;
        legend(
                TextStyle.of(16, palette.ink()).within(width / signScale - 28, 3),
                signScale,
                new Layout.Point(left + 10 * signScale, 192 * zoom),
                60);
        sentence(1.1 * zoom, width, COLUMN_LINES, new Layout.Point(x, 560 * zoom));
        TextStyle style = controls.isAsking()
                ? TextStyle.of(24 * zoom, palette.accent()).bold()
                : TextStyle.of(23 * zoom, palette.ink());
        nodes.add(Node.group(Node.text(prompt(), style.within(width, 3)))
                .labelled(prompt())
                .at(x, 738 * zoom));
    }

    private Node name(int seat, double width) {
        return Plates.player(view, seat, width, view.playerName(seat), seat == position.turn() && !view.isOver());
    }

    private void score(int seat, double size, double width, Layout.Point place) {
        Text score = words.score(seat);
        if (!score.isEmpty()) {
            nodes.add(place.place(Node.text(
                            score, TextStyle.of(size, palette.accent()).bold().within(width, 1)))
                    .labelled(Text.join(": ", List.of(view.playerName(seat), score))));
        }
    }

    private void sentence(double scale, double width, int lines, Layout.Point place) {
        Text sentence = controls.caption();
        if (!sentence.isEmpty()) {
            TextStyle style = view.step().isPresent()
                    ? TextStyle.of(22 * scale, palette.accent()).bold()
                    : TextStyle.of(21 * scale, palette.ink());
            nodes.add(place.place(Node.text(sentence, style.within(width, lines))));
        }
    }

    /** What the signs on the board mean, one below another. */
    private void legend(TextStyle style, double scale, Layout.Point first, double spacing) {
        List<Node> lines = new ArrayList<>();
        for (int seat = 0; seat < 2; seat++) {
            if (!words.territory(seat).isEmpty()) {
                Node collar = TokenArt.collar(layout.side(seat), view.skin());
                lines.add(legendLine(layout.orientation().turn(collar).scaled(0.2), words.territory(seat), style));
            }
        }
        for (Mark mark : words.pitMarks()) {
            Node flag = TokenArt.flag(mark.seat() < 0 ? 0 : layout.side(mark.seat()), view.skin());
            lines.add(legendLine(layout.orientation().turn(flag).scaled(0.8), words.mark(mark), style));
        }
        for (Mark mark : words.seedMarks()) {
            lines.add(legendLine(BoatSkin.MARKED_SEED.in(view.skin()).scaled(0.7), words.mark(mark), style));
        }
        for (int line = 0; line < Math.min(lines.size(), LEGEND_LINES); line++) {
            nodes.add(lines.get(line).scaled(scale).at(first.x(), first.y() + spacing * line * scale));
        }
    }

    private static Node legendLine(Node sign, Text meaning, TextStyle style) {
        return Node.group(
                sign, Node.text(meaning, style.aligned(TextStyle.Align.START)).at(18, 0));
    }

    private Text prompt() {
        if (view.step().isPresent()) {
            return view.step().get().summary().isEmpty() ? MESSAGES.text("prompt.sowing") : Text.empty();
        }
        if (position.turn() < 0 || view.isOver()) {
            return MESSAGES.text("prompt.over");
        }
        if (!view.canMove()) {
            return MESSAGES.text("prompt.waiting");
        }
        return position.turn() == view.seat()
                ? MESSAGES.text("prompt.yours")
                : MESSAGES.text("prompt.theirs", view.playerName(position.turn()));
    }
}
