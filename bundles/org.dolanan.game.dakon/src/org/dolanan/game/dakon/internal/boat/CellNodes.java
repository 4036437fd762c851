package org.dolanan.game.dakon.internal.boat;

import java.util.List;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Palette;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.game.dakon.state.Mark;
import org.dolanan.game.dakon.state.NodeKeys;
import org.dolanan.game.dakon.state.Position;
import org.dolanan.game.dakon.state.Ring;
import org.dolanan.game.dakon.view.Arrow;
import org.dolanan.game.dakon.view.BoardControls;
import org.dolanan.game.dakon.view.BoardWords;

/** What lies on the boat: pits and stores with their counts and arrows, the shells, and the hands. */
final class CellNodes {
    private static final double COUNT_OFFSET = 148;
    private static final double ARROW_OFFSET = 190;
    private static final double HAND_OFFSET = 210;

    private final View<Position, Integer> view;
    private final Position position;
    private final BoardControls controls;
    private final Ring ring;
    private final Layout layout;
    private final Palette palette;
    private final Skin skin;
    private final ShellArt shellArt;
    private final List<Node> nodes;

    CellNodes(View<Position, Integer> view, BoardControls controls, Layout layout, List<Node> nodes) {
        this.view = view;
        this.position = view.state();
        this.controls = controls;
        this.ring = layout.ring();
        this.layout = layout;
        this.palette = view.palette();
        this.nodes = nodes;
        skin = view.skin();
        shellArt = new ShellArt(skin);
    }

    void draw() {
        for (int offset = 0; offset < ring.size(); offset++) {
            int cell = (ring.cell(view.seat(), 1) + offset) % ring.size();
            if (!ring.isStore(cell)) {
                standing(cell);
            }
            nodes.add(controls.cell(cell, rim(cell)).at(layout.x(cell), layout.y(cell)));
            if (!view.isThumbnail()) {
                numbers(cell);
                controls.arrows(cell).forEach(arrow -> arrow(cell, arrow));
            }
        }
        palm(0);
        palm(1);
        for (int cell = 0; cell < ring.size(); cell++) {
            shells(cell);
        }
        handful(0);
        handful(1);
    }

    /** Shows a pit that has changed hands, is claimed, or is out of play. */
    private void standing(int cell) {
        double x = layout.x(cell);
        double y = layout.y(cell);
        if (position.owner(cell) != ring.owner(cell)) {
            nodes.add(TokenArt.collar(layout.side(position.owner(cell)), skin)
                    .at(x, y)
                    .keyed("collar:" + cell));
        }
        if (position.claimant(cell) >= 0) {
            nodes.add(TokenArt.lining(layout.side(position.claimant(cell)), skin)
                    .at(x, y)
                    .keyed("claim:" + cell));
        }
        if (position.isBurnt(cell)) {
            nodes.add(BoatSkin.BURNT.in(skin).at(x, y).keyed("ash:" + cell));
        }
    }

    private Node rim(int cell) {
        boolean lit = controls.isLit(cell);
        Color line = lit
                ? palette.accent()
                : controls.isPlayable(cell) ? palette.accent().withAlpha(0.85) : Color.CLEAR;
        return Node.shape(
                ring.isStore(cell)
                        ? Outline.ellipse(Layout.STORE_WIDTH + 6, Layout.STORE_HEIGHT + 6)
                        : Outline.ellipse(2 * Layout.PIT_RADIUS + 6, 2 * Layout.PIT_RADIUS + 6),
                lit ? palette.accent().withAlpha(0.16) : Color.CLEAR,
                line,
                lit ? 5 : 2.5);
    }

    /** A pit's two buttons are the halves of one plate. */
    private void arrow(int cell, Arrow arrow) {
        boolean lit = controls.isLit(arrow);
        Color ink = lit ? palette.accentInk() : arrow.isButton() ? palette.accent() : palette.faintInk();
        Node art = Node.shape(TokenArt.ARROW, ink).turned(arrow.heading() > 0 ? 0 : 180);
        if (arrow.isButton()) {
            Color fill = lit ? palette.accent() : palette.plate();
            art = Node.group(Node.shape(Outline.rect(35, 38, 9), fill, palette.accent(), 1.5), art);
        }
        nodes.add(arrow.shownAs(art).at(layout.x(cell) + 18.5 * arrow.side(), layout.beside(cell, ARROW_OFFSET)));
    }

    private void numbers(int cell) {
        int count = position.seeds(cell);
        boolean store = ring.isStore(cell);
        TextStyle style = store && position.isPlayedForSeeds()
                ? TextStyle.of(38 * layout.countZoom(), palette.accent())
                : TextStyle.of(24 * layout.countZoom(), count == 0 || store ? palette.faintInk() : palette.ink());
        if (!position.isBurnt(cell)) {
            nodes.add(Node.text(Plates.number(count), style.bold())
                    .at(layout.x(cell), layout.beside(cell, COUNT_OFFSET)));
        }
        if (!store) {
            nodes.add(Node.text(
                            Plates.number(ring.number(cell)),
                            TextStyle.of(15, BoatSkin.PIT_NUMBER.in(skin)).bold())
                    .at(layout.x(cell), layout.beside(cell, 9.5)));
        }
    }

    private void shells(int cell) {
        boolean store = ring.isStore(cell);
        ShellArt.Heap heap = store ? ShellArt.Heap.STORE : ShellArt.Heap.PIT;
        double x = layout.x(cell);
        double y = layout.y(cell) + 1;
        int marked = position.markedSeeds(cell).size();
        shellArt.pile(nodes, heap, x, y, position.seeds(cell) - marked, cell, index -> NodeKeys.seed(cell, index));
        shellArt.top(nodes, heap, x, y, marked, index -> NodeKeys.markedSeed(cell, index));
        List<Mark> marks = store ? List.of() : position.marks(cell);
        for (int index = 0; index < marks.size(); index++) {
            int seat = marks.get(index).seat();
            nodes.add(TokenArt.flag(seat < 0 ? 0 : layout.side(seat), skin)
                    .at(layout.x(cell) + 27 - 20 * index, layout.y(cell) - 27)
                    .keyed("mark:" + cell + ":" + index)
                    .with(Node.Transition.POP));
        }
    }

    /** Two hands can be over one cell, so in the opening each keeps to its own side of it. */
    private double handX(int seat) {
        return layout.x(position.handCell(seat)) + (position.isOpening() ? 22 * layout.side(seat) : 0);
    }

    private double handY(int seat) {
        return layout.beside(position.handCell(seat), HAND_OFFSET);
    }

    private void palm(int seat) {
        if (position.handCell(seat) < 0 || view.isThumbnail()) {
            return;
        }
        int side = layout.side(seat);
        Node badge = Node.group(
                Node.circle(16, palette.accent()),
                Node.text(
                        Plates.number(position.seedsInHand(seat)),
                        TextStyle.of(17, palette.accentInk()).bold()));
        nodes.add(Node.group(BoatSkin.HAND.in(skin).turned(side > 0 ? 0 : 180), badge.at(44 * side, 8 * side))
                .at(handX(seat), handY(seat))
                .keyed("hand:" + seat)
                .labelled(BoardWords.of(view).hand(seat)));
    }

    private void handful(int seat) {
        if (position.handCell(seat) >= 0 && !view.isThumbnail()) {
            ShellArt.Heap heap = ShellArt.Heap.HAND;
            int marked = position.markedSeedsInHand(seat).size();
            int plain = position.seedsInHand(seat) - marked;
            shellArt.pile(nodes, heap, handX(seat), handY(seat), plain, seat, index -> NodeKeys.held(seat, index));
            shellArt.top(nodes, heap, handX(seat), handY(seat), marked, index -> NodeKeys.markedHeld(seat, index));
        }
    }
}
