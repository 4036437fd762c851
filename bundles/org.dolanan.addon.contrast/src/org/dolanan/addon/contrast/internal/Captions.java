package org.dolanan.addon.contrast.internal;

import static org.dolanan.addon.contrast.internal.HighContrast.MESSAGES;
import static org.dolanan.addon.contrast.internal.HighContrast.YELLOW;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dolanan.api.rules.Refusal;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.state.NodeKeys;
import org.dolanan.game.dakon.state.Position;

/** The words around the board: the players, the round, and what a move does or would do. */
record Captions(View<Position, Integer> view, Layout layout) {
    private static final double NAME_WIDTH = 400;

    List<Node> nodes() {
        Position position = view.state();
        List<Node> nodes = new ArrayList<>(List.of(player(0), player(1)));
        if (position.rounds() > 1) {
            nodes.add(Node.text(
                            MESSAGES.text("round", position.round(), position.rounds()),
                            TextStyle.of(26, Color.WHITE).bold())
                    .at(layout.width() / 2 + layout.heading(view.seat()) * (layout.width() / 2 - 150), 40));
        }
        Text sentence = view.step().map(Step::caption).orElseGet(this::preview);
        nodes.add(Node.text(sentence, TextStyle.of(26, Color.WHITE).bold().within(layout.width() - 40, 2))
                .at(layout.width() / 2, 616));
        return nodes;
    }

    /** Each name lies on the side of that player's store. */
    private Node player(int seat) {
        boolean due = seat == view.state().turn();
        Text name = due ? MESSAGES.text("player.due", view.playerName(seat)) : view.playerName(seat);
        return Node.group(
                        Node.shape(
                                Outline.rect(NAME_WIDTH, 48, 10),
                                due ? YELLOW : Color.BLACK,
                                due ? YELLOW : Color.WHITE,
                                2.5),
                        Node.text(
                                name,
                                TextStyle.of(24, due ? Color.BLACK : Color.WHITE)
                                        .bold()
                                        .within(NAME_WIDTH - 16, 1)))
                .at(
                        layout.width() / 2 + layout.heading(seat) * ((layout.width() - NAME_WIDTH) / 2 - 22),
                        seat == view.seat() ? Layout.HEIGHT - 40 : 40)
                .labelled(name);
    }

    private Text preview() {
        if (!HighContrast.isAsking(view)) {
            return Text.empty();
        }
        Position position = view.state();
        Rules<Position, Integer> rules = view.rules();
        if (position.isOpening()
                && (rules.hidesLastMove(position)
                        || rules.hidesLastMove(
                                rules.apply(position, rules.moves(position).get(0))))) {
            return MESSAGES.text("blind");
        }
        for (int pit = 1; pit <= layout.ring().pits(); pit++) {
            if (view.hovered().equals(Optional.of(NodeKeys.cell(layout.ring().cell(position.turn(), pit))))) {
                return rules.isLegal(position, pit)
                        ? MESSAGES.text("preview", pit, rules.summary(position, pit))
                        : rules.refusal(position, pit).map(Refusal::reason).orElse(Text.empty());
            }
        }
        return Text.empty();
    }
}
