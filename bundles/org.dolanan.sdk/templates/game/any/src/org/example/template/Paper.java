package org.example.template;

import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.rules.Square;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;

/** Describes a picture of one state. The host paints it, and animates from one picture to the next by the keys. */
public final class Paper implements Renderer<String, Square> {
    private static final Node BAR = Node.rect(72, 12, 6, Color.rgb(0xC8452F));
    private static final Node CROSS = Node.group(BAR.turned(45), BAR.turned(-45));
    private static final Node NOUGHT = Node.shape(Outline.ellipse(52, 52), Color.CLEAR, Color.rgb(0x2563A8), 12);

    @Override
    public Scene draw(View<String, Square> view) {
        List<Node> nodes = new ArrayList<>();
        for (int at = 0; at < 9; at++) {
            Square square = Square.at(at % 3, at / 3);
            String name = square.toString();
            char mark = view.state().charAt(Noughts.index(square));
            double x = 80 + square.column() * 100;
            double y = 280 - square.row() * 100;
            boolean lit = mark == '.' && view.hovered().orElse("").equals(name);
            // With a key, a label and an action, a node works by mouse, keyboard and screen reader.
            nodes.add(Node.rect(94, 94, 10, lit ? Color.WHITE : Color.rgb(0xF4EDDD))
                    .at(x, y)
                    .keyed(name)
                    .labelled(Text.literal(name + ", " + (mark == '.' ? "free" : mark)))
                    .doing(Action.play(name)));
            if (mark != '.') {
                nodes.add((mark == 'x' ? CROSS : NOUGHT)
                        .at(x, y)
                        .keyed("mark " + name)
                        .with(Node.Transition.POP));
            }
        }
        // Moves are named by their squares, so the board shows its letters and numbers.
        TextStyle faint = TextStyle.of(12, view.palette().faintInk());
        for (int i = 0; i < 3 && !view.isThumbnail(); i++) {
            nodes.add(Node.text(Text.literal("" + "abc".charAt(i)), faint).at(80 + i * 100, 342));
            nodes.add(Node.text(Text.literal("" + (i + 1)), faint).at(18, 280 - i * 100));
        }
        return Scene.of(360, 360, nodes);
    }
}
