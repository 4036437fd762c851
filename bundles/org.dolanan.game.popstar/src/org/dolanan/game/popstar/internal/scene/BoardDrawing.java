package org.dolanan.game.popstar.internal.scene;

import static org.dolanan.game.popstar.internal.scene.PopStarRenderer.MESSAGES;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Square;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.SkinColor;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;
import org.dolanan.game.popstar.part.SpecialStar;
import org.dolanan.game.popstar.state.Position;

/** The frame and its stars, centred on the origin. */
final class BoardDrawing {
    private static final SkinColor BOARD =
            SkinColor.of("board", Color.rgb(0x0B0A26).withAlpha(0.6));
    private static final SkinColor FRAME =
            SkinColor.of("frame", Color.rgb(0x8F82E8).withAlpha(0.5));
    private static final SkinColor TWINKLE = SkinColor.of("twinkle", Color.WHITE);
    private static final SkinColor COORDINATES = SkinColor.of("coordinates", Color.WHITE.withAlpha(0.55));
    static final List<SkinColor> COLORS = List.of(BOARD, FRAME, TWINKLE, COORDINATES);

    private final View<Position, Square> view;
    private final Position position;
    private final Map<Square, List<Square>> groups = new HashMap<>();
    private final List<Square> squares = new ArrayList<>();
    private final Set<Square> hovered = new HashSet<>();
    /** What would go with the hovered group. */
    private final Set<Square> threatened = new HashSet<>();

    BoardDrawing(View<Position, Square> view) {
        this.view = view;
        this.position = view.state();
        for (int column = 0; column < position.columns(); column++) {
            for (int row = 0; row < position.rows(); row++) {
                Square square = Square.at(column, row);
                if (!position.isHole(square)) {
                    squares.add(square);
                    findGroup(square);
                }
            }
        }
        if (view.step().isEmpty() && view.canMove()) {
            view.hovered()
                    .flatMap(key -> groups.keySet().stream()
                            .filter(square -> square.toString().equals(key))
                            .findFirst())
                    .filter(square -> view.rules().refusal(position, square).isEmpty())
                    .ifPresent(square -> {
                        hovered.addAll(position.group(square));
                        threatened.addAll(position.blast(square));
                    });
        }
    }

    /** A wild star may be in several groups, so it is asked for its own. */
    private void findGroup(Square square) {
        if (position.colour(square) < 0) {
            position.special(square).ifPresent(wild -> groups.put(square, position.group(square)));
        } else if (!groups.containsKey(square)) {
            List<Square> group = position.group(square);
            group.stream().filter(member -> position.colour(member) >= 0).forEach(member -> groups.put(member, group));
        }
    }

    /** How many stars would pop if the group under the pointer were chosen. */
    int hoveredStars() {
        return hovered.size()
                + (int) threatened.stream()
                        .filter(square -> !position.isStone(square))
                        .count();
    }

    Node draw() {
        List<Node> nodes = new ArrayList<>();
        nodes.add(squares.size() == position.columns() * position.rows() ? frame() : frameAroundHoles());
        List<String> subjects = view.step().map(Step::subjects).orElse(List.of());
        for (int row = position.rows() - 1; row >= 0; row--) {
            for (int column = 0; column < position.columns(); column++) {
                Square square = Square.at(column, row);
                boolean subject = subjects.contains(square.toString());
                if (groups.containsKey(square) || position.isStone(square)) {
                    Node.Effect effect = hovered.contains(square)
                            ? Node.Effect.PULSE
                            : subject ? Node.Effect.BLINK : Node.Effect.NONE;
                    nodes.add(place(position.isStone(square) ? stone(square) : star(square), square)
                            .keyed(square.toString())
                            .with(Node.Transition.POP)
                            .with(effect));
                } else if (subject) {
                    nodes.add(place(StarArt.BURST.in(view.skin()), square)
                            .keyed("burst:" + square)
                            .with(Node.Transition.POP));
                }
            }
        }
        return Node.group(nodes);
    }

    private Node place(Node node, Square square) {
        return node.at(
                (square.column() - (position.columns() - 1) / 2.0) * StarArt.SIZE,
                ((position.rows() - 1) / 2.0 - square.row()) * StarArt.SIZE);
    }

    /** The letters below the board and the numbers to its left, for a board that is drawn at this scale. */
    Node coordinates(double scale) {
        TextStyle style = TextStyle.of(14, COORDINATES.in(view.skin()));
        double pitch = StarArt.SIZE * scale;
        double left = -position.columns() * pitch / 2;
        double bottom = position.rows() * pitch / 2;
        double away = 6 * scale + 10;
        Stream<Node> letters = IntStream.range(0, position.columns())
                .mapToObj(column -> Node.text(Text.literal(Character.toString('a' + column)), style)
                        .at(left + (column + 0.5) * pitch, bottom + away));
        Stream<Node> numbers = IntStream.range(0, position.rows())
                .mapToObj(
                        row -> Node.text(Plates.number(row + 1), style).at(left - away, bottom - (row + 0.5) * pitch));
        return Node.group(Stream.concat(letters, numbers).toList());
    }

    private Node stone(Square square) {
        return SpecialArt.STONE
                .in(view.skin())
                .labelled(MESSAGES.text("stone", square))
                .doing(Action.play(square.toString()));
    }

    private Node star(Square square) {
        List<Square> group = groups.getOrDefault(square, List.of(square));
        int colour = position.colour(square);
        Text kind = Text.join(
                ", ",
                List.of(
                        colour < 0 ? Text.empty() : StarArt.name(colour),
                        position.special(square).map(SpecialStar::name).orElse(Text.empty())));
        return art(square)
                .labelled(
                        group.size() > 1
                                ? MESSAGES.text("grouped", square, kind, group.size())
                                : MESSAGES.text("alone", square, kind))
                .doing(Action.play(
                        view.step().isPresent() || colour >= 0
                                ? group.get(0).toString()
                                : view.rules().notation().formatMove(position, square)));
    }

    private Node art(Square square) {
        Skin skin = view.skin();
        int colour = position.colour(square);
        Node plain = colour < 0 ? Node.group() : StarArt.TILES.get(colour).in(skin);
        Optional<Node> special = position.special(square)
                .map(sort -> Node.group(
                        Node.rect(StarArt.SIZE - 4, StarArt.SIZE - 4, 0, Color.CLEAR), sort.art(plain, skin)));
        return special.orElse(plain);
    }

    private Node frame() {
        double width = position.columns() * StarArt.SIZE;
        double height = position.rows() * StarArt.SIZE;
        List<Node> parts = new ArrayList<>();
        parts.add(
                Node.shape(Outline.rect(width + 12, height + 12, 16), BOARD.in(view.skin()), FRAME.in(view.skin()), 2));
        Dice.Roller roller = Dice.seeded(3).roller();
        Color light = TWINKLE.in(view.skin());
        for (int twinkle = 0; twinkle < 40; twinkle++) {
            double size = 2 + roller.below(4);
            parts.add(Node.shape(
                            StarArt.star(4, size, size / 3),
                            light.withAlpha(0).mix(light, 0.15 + roller.below(30) / 100.0))
                    .at((roller.below(95) - 47) * width / 100, (roller.below(95) - 47) * height / 100));
        }
        return Node.baked(parts);
    }

    /** The squares as one shape, with a line along every side that faces a hole or the outside. */
    private Node frameAroundHoles() {
        Set<Square> board = new HashSet<>(squares);
        Outline.Builder fill = Outline.from(0, 0);
        Outline.Builder edge = Outline.from(0, 0);
        double size = StarArt.SIZE;
        for (Square square : squares) {
            int column = square.column();
            int row = square.row();
            double left = (column - position.columns() / 2.0) * size;
            double top = (position.rows() / 2.0 - row - 1) * size;
            fill.moveTo(left, top)
                    .lineTo(left + size, top)
                    .lineTo(left + size, top + size)
                    .lineTo(left, top + size)
                    .close();
            for (int side = 0; side < 2; side++) {
                int across = column + 2 * side - 1;
                if (across < 0 || across >= position.columns() || !board.contains(Square.at(across, row))) {
                    edge.moveTo(left + side * size, top).lineTo(left + side * size, top + size);
                }
                if (!board.contains(Square.at(column, row + 1 - 2 * side))) {
                    edge.moveTo(left, top + side * size).lineTo(left + size, top + side * size);
                }
            }
        }
        return Node.baked(
                Node.shape(fill.build(), BOARD.in(view.skin())),
                Node.shape(edge.build(), Color.CLEAR, FRAME.in(view.skin()), 2.5));
    }
}
