package org.dolanan.game.slide.internal.scene;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.Picture;
import org.dolanan.api.rules.Keys;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Palette;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.SkinColor;
import org.dolanan.api.scene.SkinPicture;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.slide.Board;

/** The tray, with the whole picture, the time and the moves beside it. */
public final class PictureRenderer implements Renderer<Board, Integer> {
    static final Messages MESSAGES = Messages.beside(PictureRenderer.class);

    private static final Option<Picture> PICTURE =
            Option.picture("picture", TraySkin.PICTURES).described(MESSAGES, "preference");
    private static final Option<Boolean> NUMBERS = Option.flag("numbers", true).described(MESSAGES, "preference");

    private static final String PHOTO_KEY = "photo";
    private static final double MARGIN = 24;
    private static final double GAP = 12;
    private static final double PANEL = 168;
    private static final double ROW = Plates.READING_HEIGHT + GAP;

    private record DrawnTray(List<Object> inputs, Node node) {}

    private volatile DrawnTray last = new DrawnTray(List.of(), Node.group());

    @Override
    public List<Option<?>> preferences() {
        return List.of(PICTURE, NUMBERS);
    }

    @Override
    public List<SkinColor> skinColors() {
        return TraySkin.COLORS;
    }

    @Override
    public List<SkinPicture> skinPictures() {
        return List.of(TraySkin.PICTURE, TraySkin.PIN, TraySkin.EXIT);
    }

    @Override
    public Scene draw(View<Board, Integer> view) {
        Board board = view.state();
        BoardDrawing tray = new BoardDrawing(view, view.preferences().get(PICTURE));
        if (view.isThumbnail()) {
            Node alone = tray.draw(false, List.of(), view.palette());
            return Scene.of(tray.width(), tray.height(), List.of(alone.at(tray.width() / 2, tray.height() / 2)));
        }
        Node tiles = tiles(view, tray);
        Node whole = tray.whole(PANEL).labelled(MESSAGES.text("whole"));
        boolean wide = tray.width() / tray.height() > 1.3 * view.width() / view.height();
        Scene scene = wide ? stacked(view, tray, tiles, whole) : sideBySide(view, tray, tiles, whole);
        return withArrows(scene, board).ticking().withEmblem(tray.whole(PANEL));
    }

    /** While only the clock changes, the scene keeps the same node for the tray, which the host need not compare. */
    private Node tiles(View<Board, Integer> view, BoardDrawing tray) {
        boolean numbers = view.preferences().get(NUMBERS);
        List<Integer> lit = lit(view, tray);
        List<Object> inputs = List.of(
                view.rules(),
                view.state(),
                view.step(),
                view.preferences().get(PICTURE),
                view.skin(),
                view.palette().accent(),
                numbers,
                lit);
        DrawnTray drawn = last;
        if (!drawn.inputs().equals(inputs)) {
            drawn = new DrawnTray(inputs, tray.draw(numbers, lit, view.palette()));
            last = drawn;
        }
        return drawn.node();
    }

    /** The cells that the selected or hovered tile would push. */
    private static List<Integer> lit(View<Board, Integer> view, BoardDrawing tray) {
        return view.selected()
                .filter(key -> !tray.pushedBy(key).isEmpty())
                .or(view::hovered)
                .filter(key -> view.canMove())
                .map(tray::pushedBy)
                .orElse(List.of());
    }

    private static Scene sideBySide(View<Board, Integer> view, BoardDrawing tray, Node tiles, Node whole) {
        double column = PANEL + 4 * ROW + photoRoom(view);
        double height = Math.max(tray.height(), column) + 2 * MARGIN;
        double x = tray.width() + 2 * MARGIN + PANEL / 2;
        double top = (height - column) / 2;
        List<Node> nodes = new ArrayList<>();
        nodes.add(tiles.at(MARGIN + tray.width() / 2, height / 2));
        nodes.add(whole.at(x, top + PANEL / 2));
        List<Node> readings = readings(view);
        for (int i = 0; i < readings.size(); i++) {
            nodes.add(readings.get(i).at(x, top + PANEL + photoRoom(view) + GAP + Plates.READING_HEIGHT / 2 + i * ROW));
        }
        photo(view).ifPresent(button -> nodes.add(button.at(x, top + PANEL + GAP + Plates.PILL_HEIGHT / 2)));
        return Scene.of(x + PANEL / 2 + MARGIN, height, nodes);
    }

    private static Scene stacked(View<Board, Integer> view, BoardDrawing tray, Node tiles, Node whole) {
        double width = Math.max(tray.width(), 3 * PANEL + 2 * GAP) + 2 * MARGIN;
        double y = tray.height() + 2 * MARGIN + PANEL / 2;
        List<Node> nodes = new ArrayList<>();
        nodes.add(tiles.at(width / 2, MARGIN + tray.height() / 2));
        nodes.add(whole.at(width / 2 - PANEL - GAP, y));
        List<Node> readings = readings(view);
        for (int i = 0; i < readings.size(); i++) {
            nodes.add(readings.get(i).at(width / 2 + i % 2 * (PANEL + GAP), y + (i < 2 ? -ROW : ROW) / 2));
        }
        photo(view)
                .ifPresent(button ->
                        nodes.add(button.at(width / 2 - PANEL - GAP, y + PANEL / 2 + GAP + Plates.PILL_HEIGHT / 2)));
        return Scene.of(width, y + PANEL / 2 + photoRoom(view) + MARGIN, nodes);
    }

    private static double photoRoom(View<Board, Integer> view) {
        return view.grants(Action.PHOTO) ? GAP + Plates.PILL_HEIGHT : 0;
    }

    private static Optional<Node> photo(View<Board, Integer> view) {
        if (!view.grants(Action.PHOTO)) {
            return Optional.empty();
        }
        boolean hovered = view.hovered().equals(Optional.of(PHOTO_KEY));
        Palette palette = view.palette();
        Node rim = Node.shape(
                Outline.rect(PANEL, Plates.PILL_HEIGHT, Plates.PILL_HEIGHT / 2), Color.CLEAR, palette.accent(), 1.5);
        Text words = MESSAGES.text("photo");
        return Optional.of(
                Node.group(Plates.pill(palette, PANEL, words, hovered).labelled(Text.empty()), rim)
                        .keyed(PHOTO_KEY)
                        .labelled(words)
                        .doing(Action.ask(Action.PHOTO)));
    }

    private static List<Node> readings(View<Board, Integer> view) {
        OptionalLong time = view.best(Metric.LEAST_TIME);
        OptionalLong moves = view.best(Metric.FEWEST_MOVES);
        Text none = MESSAGES.text("none");
        return List.of(
                reading(view, "time", Plates.clock(view.elapsed())),
                reading(view, "steps", Plates.number(view.movesPlayed())),
                reading(view, "best.time", time.isPresent() ? Plates.clock(Duration.ofMillis(time.getAsLong())) : none),
                reading(view, "best.steps", moves.isPresent() ? Plates.number(moves.getAsLong()) : none));
    }

    private static Node reading(View<Board, Integer> view, String name, Text value) {
        return Plates.reading(view.palette(), PANEL, MESSAGES.text(name), value, false);
    }

    private static Scene withArrows(Scene scene, Board board) {
        // With several blanks an arrow would not say which tile is meant, so the arrows move the focus.
        if (board.tray().blanks() > 1) {
            return scene;
        }
        // An arrow with no tile to slide does nothing, where an unbound one would move the focus.
        Scene bound =
                scene.withKey(Keys.LEFT).withKey(Keys.RIGHT).withKey(Keys.UP).withKey(Keys.DOWN);
        for (int cell : board.isSolved() ? new int[0] : board.neighbours(board.blank())) {
            String key =
                    switch (board.tray().direction(cell, board.blank()).orElseThrow()) {
                        case UP -> Keys.UP;
                        case LEFT -> Keys.LEFT;
                        case RIGHT -> Keys.RIGHT;
                        case DOWN -> Keys.DOWN;
                    };
            bound = bound.withKey(key, Integer.toString(board.tileAt(cell)));
        }
        return bound;
    }
}
