package org.example.template;

import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.rules.RealTimeRules;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;

/** Shows the position's text and a button for each move. To draw a board, put the game's exported state type for S. */
public final class Buttons<S, M> implements Renderer<S, M> {
    private static final int ACROSS = 8;

    @Override
    public Scene draw(View<S, M> view) {
        Rules<S, M> rules = view.rules();
        List<Node> nodes = new ArrayList<>();
        // During a step the state is only a picture, which the rules must not be asked about.
        boolean atRest = view.step().isEmpty();
        Text words = atRest
                ? Text.literal(rules.notation().formatPosition(view.state()))
                : view.step().get().caption();
        nodes.add(Node.text(words, TextStyle.of(18, view.palette().ink()).within(760, 6))
                .at(400, 90));
        List<M> moves = atRest && !(rules instanceof RealTimeRules<?>) ? rules.moves(view.state()) : List.of();
        for (int i = 0; i < moves.size(); i++) {
            String move = rules.notation().formatMove(view.state(), moves.get(i));
            // With a key, a label and an action, a node works by mouse, keyboard and screen reader.
            nodes.add(Plates.pill(
                            view.palette(),
                            92,
                            Text.literal(move),
                            view.hovered().orElse("").equals(move))
                    .keyed(move)
                    .doing(Action.play(move))
                    .at(50 + i % ACROSS * 100, 210 + i / ACROSS * 48));
        }
        return Scene.of(800, Math.max(500, 260 + moves.size() / ACROSS * 48), nodes);
    }
}
