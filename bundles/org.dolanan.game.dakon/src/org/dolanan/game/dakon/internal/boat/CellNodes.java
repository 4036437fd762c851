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

    private final View<Position, Integer> view;
    private final Position position;
    private final BoardControls controls;
    private final Ring ring;
    private final Layout layout;
    private final Orientation way;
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
        this.way = layout.orientation();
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
            nodes.add(layout.center(cell).place(controls.cell(cell, rim(cell))));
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
        Layout.Point center = layout.center(cell);
        if (position.owner(cell) != ring.owner(cell)) {
            nodes.add(center.place(way.turn(TokenArt.collar(layout.side(position.owner(cell)), skin)))
                    .keyed("collar:" + cell));
        }
        if (position.claimant(cell) >= 0) {
            nodes.add(center.place(TokenArt.lining(layout.side(position.claimant(cell)), skin))
                    .keyed("claim:" + cell));
        }
        if (position.isBurnt(cell)) {
            nodes.add(center.place(BoatSkin.BURNT.in(skin)).keyed("ash:" + cell));
        }
    }

    private Node rim(int cell) {
        boolean lit = controls.isLit(cell);
        Color line = lit
                ? palette.accent()
                : controls.isPlayable(cell) ? palette.accent().withAlpha(0.85) : Color.CLEAR;
        return Node.shape(
                ring.isStore(cell)
                        ? Outline.ellipse(
                                way.endScale * way.width(Layout.STORE_WIDTH, Layout.STORE_HEIGHT) + 6,
                                way.endScale * way.height(Layout.STORE_WIDTH, Layout.STORE_HEIGHT) + 6)
                        : Outline.ellipse(2 * Layout.PIT_RADIUS + 6, 2 * Layout.PIT_RADIUS + 6),
                lit ? palette.accent().withAlpha(0.16) : Color.CLEAR,
                line,
                lit ? 5 : 2.5);
    }

    /** A pit's two buttons are the halves of one plate. An upright boat has larger ones, for fingers. */
    private void arrow(int cell, Arrow arrow) {
        boolean lit = controls.isLit(arrow);
        Color ink = lit ? palette.accentInk() : arrow.isButton() ? palette.accent() : palette.faintInk();
        Node art = way.turn(Node.shape(TokenArt.ARROW, ink).turned(arrow.heading() > 0 ? 0 : 180));
        double length = layout.isUpright() ? 37 : 35;
        if (arrow.isButton()) {
            Color fill = lit ? palette.accent() : palette.plate();
            Outline plate = layout.isUpright() ? Outline.rect(56, length, 9) : Outline.rect(length, 38, 9);
            art = Node.group(Node.shape(plate, fill, palette.accent(), 1.5), art);
        }
        nodes.add(layout.beside(cell, (length / 2 + 1) * arrow.side(), layout.arrowOffset())
                .place(arrow.shownAs(art)));
    }

    private void numbers(int cell) {
        int count = position.seeds(cell);
        boolean store = ring.isStore(cell);
        TextStyle style = store && position.isPlayedForSeeds()
                ? TextStyle.of(layout.storeCountSize(), palette.accent())
                : TextStyle.of(24 * layout.countZoom(), count == 0 || store ? palette.faintInk() : palette.ink());
        if (!position.isBurnt(cell)) {
            // Both stores of an upright boat have their counts on the side of the names.
            int side = store && layout.isUpright() ? layout.side(ring.owner(cell)) : 1;
            nodes.add(layout.beside(cell, 0, side * layout.countOffset())
                    .place(Node.text(Plates.number(count), style.bold())));
        }
        if (!store) {
            TextStyle small = TextStyle.of(layout.isUpright() ? 20 : 15, BoatSkin.PIT_NUMBER.in(skin));
            nodes.add(layout.beside(cell, 0, layout.isUpright() ? 16 : 9.5)
                    .place(Node.text(Plates.number(ring.number(cell)), small.bold())));
        }
    }

    private void shells(int cell) {
        boolean store = ring.isStore(cell);
        ShellArt.Heap heap = store ? ShellArt.Heap.store(way) : ShellArt.Heap.PIT;
        Layout.Point center = layout.center(cell);
        double x = center.x();
        double y = center.y() + 1;
        int marked = position.markedSeeds(cell).size();
        shellArt.pile(nodes, heap, x, y, position.seeds(cell) - marked, cell, index -> NodeKeys.seed(cell, index));
        shellArt.top(nodes, heap, x, y, marked, index -> NodeKeys.markedSeed(cell, index));
        List<Mark> marks = store ? List.of() : position.marks(cell);
        for (int index = 0; index < marks.size(); index++) {
            int seat = marks.get(index).seat();
            nodes.add(way.turn(TokenArt.flag(seat < 0 ? 0 : layout.side(seat), skin))
                    .at(x + 27 - 20 * index, center.y() - 27)
                    .keyed("mark:" + cell + ":" + index)
                    .with(Node.Transition.POP));
        }
    }

    /** Two hands can be over one cell, so in the opening each keeps to its own side of it. */
    private Layout.Point hand(int seat) {
        return layout.beside(
                position.handCell(seat), position.isOpening() ? 22 * layout.side(seat) : 0, layout.handOffset());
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
        double size = layout.isUpright() ? 1.35 * layout.zoom() : 1;
        Node palm = way.turn(BoatSkin.HAND.in(skin).turned(side > 0 ? 0 : 180));
        nodes.add(hand(seat)
                .place(Node.group(palm, way.place(badge.scaled(size), (28 + 16 * size) * side, 8 * side)))
                .keyed("hand:" + seat)
                .labelled(BoardWords.of(view).hand(seat)));
    }

    private void handful(int seat) {
        if (position.handCell(seat) >= 0 && !view.isThumbnail()) {
            ShellArt.Heap heap = ShellArt.Heap.HAND;
            int marked = position.markedSeedsInHand(seat).size();
            Layout.Point hand = hand(seat);
            int plain = position.seedsInHand(seat) - marked;
            shellArt.pile(nodes, heap, hand.x(), hand.y(), plain, seat, index -> NodeKeys.held(seat, index));
            shellArt.top(nodes, heap, hand.x(), hand.y(), marked, index -> NodeKeys.markedHeld(seat, index));
        }
    }
}
