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
    private static final int LEGEND_LINES = 4;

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
        double zoom = layout.zoom();
        double scale = 1.2 * zoom;
        double top = 38 * zoom;
        double bottom = layout.height() - 42 * zoom;
        player(0, scale, view.seat() == 0 ? bottom : top);
        player(1, scale, view.seat() == 1 ? bottom : top);
        if (!words.round().isEmpty()) {
            nodes.add(Plates.label(palette, 170, words.round(), false)
                    .scaled(scale)
                    .at(layout.centerX(), top));
        }
        legend(zoom);
        Text sentence = controls.caption();
        if (!sentence.isEmpty()) {
            TextStyle style = view.step().isPresent()
                    ? TextStyle.of(22 * zoom, palette.accent()).bold()
                    : TextStyle.of(21 * zoom, palette.ink());
            nodes.add(
                    Node.text(sentence, style.within(layout.width() - 60, 1)).at(layout.centerX(), bottom - 58 * zoom));
        }
        nodes.add(Plates.label(palette, layout.width() / scale - 2 * NAME_WIDTH - 48, prompt(), controls.isAsking())
                .scaled(scale)
                .at(layout.centerX(), bottom));
    }

    /** A name lies on the side of that player's store, and a score beside the store. */
    private void player(int seat, double scale, double y) {
        double x = layout.centerX() + layout.heading(seat) * (layout.centerX() - scale * NAME_WIDTH / 2 - 24);
        nodes.add(Plates.player(view, seat, NAME_WIDTH, view.playerName(seat), seat == position.turn())
                .scaled(scale)
                .at(x, y));
        Text score = words.score(seat);
        if (!score.isEmpty()) {
            int store = layout.ring().store(seat);
            nodes.add(Node.text(
                            score,
                            TextStyle.of(20 * layout.countZoom(), palette.accent())
                                    .bold()
                                    .within(130 * layout.countZoom(), 1))
                    .at(layout.x(store), layout.beside(store, 194))
                    .labelled(Text.join(": ", List.of(view.playerName(seat), score))));
        }
    }

    /** What the signs on the board mean, in the top corner that the far player's name leaves free. */
    private void legend(double zoom) {
        List<Node> lines = new ArrayList<>();
        for (int seat = 0; seat < 2; seat++) {
            if (!words.territory(seat).isEmpty()) {
                lines.add(legendLine(
                        TokenArt.collar(layout.side(seat), view.skin()).scaled(0.2), words.territory(seat)));
            }
        }
        for (Mark mark : words.pitMarks()) {
            Node flag = TokenArt.flag(mark.seat() < 0 ? 0 : layout.side(mark.seat()), view.skin());
            lines.add(legendLine(flag.scaled(0.8), words.mark(mark)));
        }
        words.seedMarks()
                .forEach(mark -> lines.add(
                        legendLine(BoatSkin.MARKED_SEED.in(view.skin()).scaled(0.7), words.mark(mark))));
        double x = layout.heading(view.seat()) > 0 ? layout.width() - (legendWidth() + 30) * zoom : 30 * zoom;
        for (int line = 0; line < Math.min(lines.size(), LEGEND_LINES); line++) {
            nodes.add(lines.get(line).scaled(zoom).at(x, (22 + 23 * line) * zoom));
        }
    }

    private double legendWidth() {
        return Math.min(280, layout.width() / layout.zoom() / 2 - 150);
    }

    private Node legendLine(Node sign, Text meaning) {
        TextStyle style =
                TextStyle.of(16, palette.ink()).aligned(TextStyle.Align.START).within(legendWidth(), 1);
        return Node.group(sign, Node.text(meaning, style).at(18, 0));
    }

    private Text prompt() {
        if (view.step().isPresent()) {
            return view.step().get().summary().isEmpty() ? MESSAGES.text("prompt.sowing") : Text.empty();
        }
        if (position.turn() < 0) {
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
