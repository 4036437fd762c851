package org.dolanan.addon.contrast.internal;

import static org.dolanan.addon.contrast.internal.HighContrast.MESSAGES;
import static org.dolanan.addon.contrast.internal.HighContrast.YELLOW;

import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.state.Position;
import org.dolanan.game.dakon.view.BoardControls;
import org.dolanan.game.dakon.view.BoardWords;

/** The words around the board: the players and their scores, the round, and what a move does or would do. */
record Captions(View<Position, Integer> view, BoardControls controls, Layout layout) {
    private static final double NAME_WIDTH = 400;

    List<Node> nodes() {
        List<Node> nodes = new ArrayList<>(List.of(player(0), player(1)));
        BoardWords words = BoardWords.of(view);
        if (!words.round().isEmpty()) {
            nodes.add(Node.text(
                            words.round(), TextStyle.of(26, Color.WHITE).bold().within(300, 1))
                    .at(layout.width() / 2 + layout.heading(view.seat()) * (layout.width() / 2 - 170), 40));
        }
        for (int seat = 0; seat < 2; seat++) {
            int store = layout.ring().store(seat);
            Text score = words.score(seat);
            if (!score.isEmpty()) {
                nodes.add(Node.text(score, TextStyle.of(24, YELLOW).bold().within(150, 1))
                        .at(layout.x(store), layout.beside(store, 176))
                        .labelled(Text.join(": ", List.of(view.playerName(seat), score))));
            }
        }
        Text sentence = controls.caption();
        nodes.add(Node.text(sentence, TextStyle.of(26, Color.WHITE).bold().within(layout.width() - 40, 2))
                .at(layout.width() / 2, 616));
        return nodes;
    }

    /** Each name lies on the side of that player's store. */
    private Node player(int seat) {
        boolean due = seat == view.state().turn() && !view.isOver();
        Text name = due ? MESSAGES.text("player.due", view.playerName(seat)) : view.playerName(seat);
        Node words = Node.text(
                name, TextStyle.of(24, due ? YELLOW : Color.WHITE).bold().within(NAME_WIDTH - 72, 1));
        Node plate = view.grants(Action.PLAYERS)
                ? button(words, due).labelled(MESSAGES.text("player.change", name))
                : Node.group(words).labelled(name);
        return plate.keyed("player:" + seat)
                .at(
                        layout.width() / 2 + layout.heading(seat) * ((layout.width() - NAME_WIDTH) / 2 - 22),
                        seat == view.seat() ? Layout.HEIGHT - 40 : 40);
    }

    /** As {@link Plates#player} draws it, but in this renderer's colours and not the theme's. */
    private static Node button(Node words, boolean due) {
        Color ink = due ? YELLOW : Color.WHITE;
        return Node.group(
                        Node.shape(Outline.rect(NAME_WIDTH, 48, 10), Color.BLACK, ink, due ? 5 : 2.5),
                        words,
                        Node.shape(Outline.polygon(-9, -5, 9, -5, 0, 7), ink).at(NAME_WIDTH / 2 - 22, 0))
                .doing(Action.ask(Action.PLAYERS));
    }
}
