package org.example.pig;

import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Palette;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;

/** Draws the die and the pot between the two scores, above a button for each move. */
public final class Felt implements Renderer<Table, Move> {
    private static final Node CUBE = Node.rect(120, 120, 18, Color.WHITE);
    private static final Node PIP = Node.circle(11, Color.rgb(0x22252B));

    /** For each face, its pips as places in a grid of three by three. */
    private static final int[][] PIPS = {{}, {4}, {0, 8}, {0, 4, 8}, {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 2, 3, 5, 6, 8}};

    @Override
    public Scene draw(View<Table, Move> view) {
        Table table = view.state();
        if (view.isThumbnail()) {
            return Scene.of(160, 160, List.of(die(5).at(80, 80)));
        }
        Palette palette = view.palette();
        List<Node> nodes = new ArrayList<>();
        for (int seat = 0; seat < 2; seat++) {
            Text score = Plates.number(table.score(seat));
            nodes.add(Plates.reading(palette, 220, view.playerName(seat), score, seat == table.turn())
                    .at(220, seat == view.seat() ? 300 : 60));
        }
        nodes.add(die(table.face()).at(130, 180).keyed("die").labelled(Pig.WORDS.text("die", table.face())));
        nodes.add(Plates.reading(palette, 140, Pig.WORDS.text("pot"), Plates.number(table.pot()), false)
                .at(310, 180));
        List<Move> open = view.canMove() && view.step().isEmpty() ? view.rules().moves(table) : List.of();
        for (Move move : Move.values()) {
            Text name = Pig.WORDS.text(move.word());
            nodes.add(Plates.pill(palette, 160, name, open.contains(move))
                    .at(130 + 180 * move.ordinal(), 390)
                    .keyed(move.word())
                    .labelled(name)
                    .doing(Action.play(move.word())));
        }
        return Scene.of(440, 440, nodes);
    }

    private static Node die(int face) {
        List<Node> parts = new ArrayList<>(List.of(CUBE));
        for (int place : PIPS[face]) {
            parts.add(PIP.at(32 * (place % 3 - 1), 32 * (place / 3 - 1)));
        }
        return Node.group(parts);
    }
}
