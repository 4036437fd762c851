package org.example.template;

import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.state.NodeKeys;
import org.dolanan.game.dakon.state.Position;
import org.dolanan.game.dakon.state.Ring;

/** Draws each pit and store as a circle with its count. The host scales the scene, and handles mouse and keyboard. */
public final class Circles implements Renderer<Position, Integer> {
    private static final int STEP = 100;

    @Override
    public Scene draw(View<Position, Integer> view) {
        Position position = view.state();
        Ring ring = position.ring();
        List<Node> nodes = new ArrayList<>();
        for (int cell = 0; cell < ring.size(); cell++) {
            boolean near = ring.owner(cell) == view.seat();
            int column = near != position.isClockwise() ? ring.number(cell) : ring.pits() + 1 - ring.number(cell);
            double row = ring.isStore(cell) ? 1.5 : near ? 2 : 1;
            nodes.add(cell(view, cell).at((column + 1) * STEP, row * STEP));
            if (!ring.isStore(cell) && !view.isThumbnail()) {
                // Moves and refusals name a pit by its number, so the board shows it.
                TextStyle faint = TextStyle.of(14, view.palette().faintInk());
                nodes.add(Node.text(Text.literal("" + ring.number(cell)), faint)
                        .at((column + 1) * STEP, row * STEP + (near ? 58 : -58)));
            }
        }
        return Scene.of((ring.pits() + 3) * STEP, 3 * STEP, nodes);
    }

    private static Node cell(View<Position, Integer> view, int cell) {
        Position position = view.state();
        Ring ring = position.ring();
        String key = NodeKeys.cell(cell);
        boolean playable = !ring.isStore(cell) && ring.owner(cell) == position.turn();
        boolean lit = playable && view.hovered().orElse("").equals(key);
        Color fill = position.marks(cell).isEmpty() ? Color.rgb(0xF2E3C2) : Color.rgb(0xE8A0A0);
        String name = ring.isStore(cell) ? "store" : "pit " + ring.number(cell);
        Node node = Node.group(
                        Node.circle(44, lit ? view.palette().accent() : fill),
                        Node.text(Text.literal("" + position.seeds(cell)), TextStyle.of(34, Color.BLACK)))
                .faded(position.isBurnt(cell) ? 0.3 : 1)
                .keyed(key)
                // The label is what a screen reader says.
                .labelled(Text.literal(view.playerName(ring.owner(cell)) + ", " + name + ": " + position.seeds(cell)));
        // A move is given as its text. If it is not legal, the host says why.
        return playable ? node.doing(Action.play("" + ring.number(cell))) : node;
    }
}
