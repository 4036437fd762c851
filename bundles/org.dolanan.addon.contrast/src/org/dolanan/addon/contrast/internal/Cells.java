package org.dolanan.addon.contrast.internal;

import static org.dolanan.addon.contrast.internal.HighContrast.MESSAGES;
import static org.dolanan.addon.contrast.internal.HighContrast.YELLOW;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.state.Mark;
import org.dolanan.game.dakon.state.NodeKeys;
import org.dolanan.game.dakon.state.Position;

/** The pits, stores and hands, with their seeds and marks. */
record Cells(View<Position, Integer> view, Layout layout) {
    private static final int SEEDS_ACROSS = 5;
    private static final double SEED_PITCH = 14;
    private static final Node SEED = Node.shape(Outline.ellipse(12, 12), Color.WHITE, Color.BLACK, 1.5);
    private static final Node CROSS = Node.shape(
            Outline.from(-26, -48)
                    .lineTo(26, 48)
                    .moveTo(26, -48)
                    .lineTo(-26, 48)
                    .build(),
            Color.CLEAR,
            Color.WHITE,
            5);
    private static final Color CYAN = Color.rgb(0x4DF3FF);
    private static final Node OWNED = Node.shape(Outline.polygon(-14, -11, 14, -11, 0, 13), CYAN, Color.BLACK, 3);
    private static final Node UNOWNED = Node.shape(Outline.rect(22, 22, 0), CYAN, Color.BLACK, 3);

    List<Node> nodes() {
        Position position = view.state();
        List<Node> nodes = new ArrayList<>();
        List<Node> seeds = new ArrayList<>();
        for (int offset = 0; offset < layout.ring().size(); offset++) {
            int cell = (layout.ring().cell(view.seat(), 1) + offset)
                    % layout.ring().size();
            boolean store = layout.ring().isStore(cell);
            nodes.add(box(cell, store).at(layout.x(cell), layout.y(cell)).keyed(NodeKeys.cell(cell)));
            if (!store) {
                nodes.add(number(layout.ring().number(cell), 22, Color.WHITE)
                        .at(layout.x(cell), layout.beside(cell, 174)));
                nodes.addAll(marks(cell));
            }
            seeds.addAll(heap(
                    position.seeds(cell),
                    store ? 12 : 4,
                    layout.x(cell),
                    layout.y(cell) + (store ? -30 : 10),
                    index -> NodeKeys.seed(cell, index)));
        }
        for (int seat : List.of(0, 1)) {
            int cell = position.handCell(seat);
            if (cell >= 0) {
                // Two hands can be over one cell, so in the opening each keeps to its own side of it.
                double x = Math.max(
                        76,
                        Math.min(
                                layout.width() - 76,
                                layout.x(cell) + (position.isOpening() ? 36 * layout.side(seat) : 0)));
                double y = layout.beside(cell, 222);
                nodes.add(hand(seat).at(x, y));
                seeds.addAll(heap(
                        position.seedsInHand(seat), 3, x + 26, y - SEED_PITCH, index -> NodeKeys.held(seat, index)));
            }
        }
        nodes.addAll(seeds);
        return nodes;
    }

    /** A playable pit has a heavy edge, and the one in question is filled. */
    private Node box(int cell, boolean store) {
        Position position = view.state();
        int seat = layout.ring().owner(cell);
        int number = layout.ring().number(cell);
        String key = NodeKeys.cell(cell);
        boolean playable = !store
                && HighContrast.isAsking(view)
                && seat == position.turn()
                && view.rules().isLegal(position, number);
        boolean lit = view.step()
                .map(step -> step.subjects().contains(key))
                .orElse(playable && view.hovered().equals(Optional.of(key)));
        Outline outline = store
                ? Outline.rect(Layout.STORE_WIDTH, Layout.STORE_HEIGHT, 30)
                : Outline.rect(Layout.PIT_WIDTH, Layout.PIT_HEIGHT, 16);
        Node content = position.isBurnt(cell)
                ? CROSS
                : number(position.seeds(cell), position.seeds(cell) > 99 ? 38 : 50, lit ? Color.BLACK : Color.WHITE)
                        .at(0, store ? -90 : -32);
        Node box = Node.group(
                        Node.shape(
                                outline,
                                lit ? YELLOW : Color.BLACK,
                                playable || lit ? YELLOW : Color.WHITE,
                                playable ? 7 : 2.5),
                        content)
                .labelled(label(cell, store));
        int playing = view.canMove() && position.turn() >= 0 ? position.turn() : view.seat();
        return !store && seat == playing ? box.doing(Action.play(Integer.toString(number))) : box;
    }

    private Text label(int cell, boolean store) {
        Position position = view.state();
        String key = (store ? "store" : "pit") + (layout.ring().owner(cell) == view.seat() ? ".near" : ".far");
        List<Text> words = new ArrayList<>();
        words.add(MESSAGES.text(
                key, MESSAGES.text("seeds", position.seeds(cell)), layout.ring().number(cell)));
        words.add(position.isBurnt(cell) ? MESSAGES.text("burnt") : Text.empty());
        for (Mark mark : store ? List.<Mark>of() : position.marks(cell)) {
            words.add(mark.seat() < 0 ? mark.name() : MESSAGES.text("mark", mark.name(), view.playerName(mark.seat())));
        }
        return Text.join(", ", words);
    }

    /** A triangle points to its owner's side; a square belongs to nobody. */
    private List<Node> marks(int cell) {
        List<Mark> marks = view.state().marks(cell);
        List<Node> nodes = new ArrayList<>();
        for (int index = 0; index < marks.size(); index++) {
            int seat = marks.get(index).seat();
            nodes.add((seat < 0 ? UNOWNED : OWNED.turned(layout.side(seat) > 0 ? 0 : 180))
                    .scaled(1.5)
                    .at(layout.x(cell) + 30 * (index - (marks.size() - 1) / 2.0), layout.y(cell) + 50)
                    .keyed("mark:" + cell + ":" + index)
                    .with(Node.Transition.POP));
        }
        return nodes;
    }

    private Node hand(int seat) {
        int held = view.state().seedsInHand(seat);
        return Node.group(
                        Node.rect(144, 56, 14, YELLOW),
                        number(held, 32, Color.BLACK).at(-40, 0))
                .keyed("hand:" + seat)
                .labelled(MESSAGES.text("hand", view.playerName(seat), MESSAGES.text("seeds", held)));
    }

    /** Seeds beyond the room for them lie on top of the first ones, so that each still has a key to travel by. */
    private static List<Node> heap(int count, int rows, double x, double top, IntFunction<String> keys) {
        return IntStream.range(0, count)
                .mapToObj(index -> SEED.at(
                                x + (index % SEEDS_ACROSS - 2) * SEED_PITCH,
                                top + index / SEEDS_ACROSS % rows * SEED_PITCH)
                        .keyed(keys.apply(index)))
                .toList();
    }

    private Node number(int value, double size, Color color) {
        return view.isThumbnail()
                ? Node.group()
                : Node.text(Plates.number(value), TextStyle.of(size, color).bold());
    }
}
