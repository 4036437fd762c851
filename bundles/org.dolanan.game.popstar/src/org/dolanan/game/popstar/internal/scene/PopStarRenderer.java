package org.dolanan.game.popstar.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dolanan.api.rules.Square;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Gradient;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Paint;
import org.dolanan.api.scene.Palette;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.SkinColor;
import org.dolanan.api.scene.SkinPicture;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.popstar.state.Position;

/** The default renderer: the board, with the read-outs beside it in a wide window and above it in a tall one. */
public final class PopStarRenderer implements Renderer<Position, Square> {
    static final Messages MESSAGES = Messages.beside(PopStarRenderer.class);

    private static final List<SkinColor> SKY = List.of(
            SkinColor.of("sky-top", Color.rgb(0x14123A)),
            SkinColor.of("sky-middle", Color.rgb(0x2B2263)),
            SkinColor.of("sky-bottom", Color.rgb(0x4A2C74)));
    private static final double SIDE = 580;
    private static final double MARGIN = 32;
    private static final double PANEL = 150;
    private static final double LARGEST_SCALE = 2;
    private static final double LINE = 58;

    @Override
    public List<SkinColor> skinColors() {
        return Stream.concat(SKY.stream(), BoardDrawing.COLORS.stream()).toList();
    }

    @Override
    public List<SkinPicture> skinPictures() {
        return Stream.of(StarArt.TILES, SpecialArt.PICTURES, List.of(StarArt.BURST))
                .flatMap(List::stream)
                .toList();
    }

    /** The sky covers the table, so a skin that colours the table colours the sky. */
    private static Paint background(Skin skin) {
        return Gradient.vertical(SKY.stream()
                .map(band -> skin.color("table").orElse(band.in(skin)))
                .toArray(Color[]::new));
    }

    @Override
    public Scene draw(View<Position, Square> view) {
        Position position = view.state();
        double scale = Math.min(LARGEST_SCALE, SIDE / (StarArt.SIZE * Math.max(position.columns(), position.rows())));
        BoardDrawing board = new BoardDrawing(view);
        if (view.isThumbnail()) {
            double side = SIDE + 2 * MARGIN;
            return Scene.of(side, side, List.of(board.draw().scaled(scale).at(side / 2, side / 2)))
                    .on(background(view.skin()));
        }
        boolean wide = view.width() >= view.height();
        double top = wide ? MARGIN : MARGIN + Plates.READING_HEIGHT + 44;
        double middle = MARGIN + SIDE / 2;
        List<Node> nodes = new ArrayList<>();
        nodes.add(board.draw().scaled(scale).at(middle, top + SIDE / 2));
        nodes.add(board.coordinates(scale).at(middle, top + SIDE / 2));
        List<Node> readings = readings(view, wide ? PANEL : 136);
        // Five readings are wider than the board.
        double shrink = Math.min(1, 4.0 / readings.size());
        for (int index = 0; index < readings.size(); index++) {
            nodes.add(
                    wide
                            ? readings.get(index).at(2 * MARGIN + SIDE + PANEL / 2, top + 26 + index * 78)
                            : readings.get(index)
                                    .scaled(shrink)
                                    .at(middle + (index - (readings.size() - 1) / 2.0) * 148 * shrink, MARGIN + 28));
        }
        if (position.target().isPresent()) {
            nodes.add(
                    wide
                            ? progress(view, PANEL).at(2 * MARGIN + SIDE + PANEL / 2, top + readings.size() * 78 + 2)
                            : progress(view, SIDE).at(middle, top - 28));
        }
        nodes.add(Node.text(
                        words(view, board),
                        TextStyle.of(21, view.palette().accent()).bold().within(SIDE, 1))
                .at(middle, top + SIDE + 46));
        return Scene.of(SIDE + 2 * MARGIN + (wide ? PANEL + MARGIN : 0), top + SIDE + LINE + 12, nodes)
                .on(background(view.skin()));
    }

    private static List<Node> readings(View<Position, Square> view, double width) {
        Position position = view.state();
        Palette palette = view.palette();
        List<Node> readings = new ArrayList<>(Plates.scores(view, width, position.score()));
        if (position.levels() > 1) {
            readings.add(
                    Plates.reading(palette, width, MESSAGES.text("level"), Plates.number(position.level()), false));
        }
        if (position.target().isEmpty()) {
            readings.add(
                    Plates.reading(palette, width, MESSAGES.text("left"), Plates.number(starsLeft(position)), false));
        }
        position.supply()
                .ifPresent(supply -> readings.add(
                        Plates.reading(palette, width, MESSAGES.text("supply"), Plates.number(supply), false)));
        position.target().ifPresent(target -> readings.add(Plates.target(palette, width, position.score(), target)));
        return readings;
    }

    private static long starsLeft(Position position) {
        return IntStream.range(0, position.columns() * position.rows())
                .mapToObj(cell -> Square.at(cell / position.rows(), cell % position.rows()))
                .filter(square ->
                        position.colour(square) >= 0 || position.special(square).isPresent())
                .count();
    }

    private static Node progress(View<Position, Square> view, double width) {
        double share = Math.min(
                1,
                Math.max(0, view.state().score())
                        / Math.max(1.0, view.state().target().orElseThrow()));
        double filled = Math.max(10, Math.round(width * share));
        return Node.group(
                Node.rect(width, 10, 5, view.palette().plate()),
                Node.rect(filled, 10, 5, view.palette().accent()).at((filled - width) / 2, 0));
    }

    /** What the step did, or what the group under the pointer is worth. */
    private static Text words(View<Position, Square> view, BoardDrawing board) {
        int size = board.hoveredStars();
        if (size > 1) {
            return MESSAGES.text("preview", size, view.state().points(size));
        }
        return view.step()
                .map(step -> step.summary().isEmpty() ? step.caption() : step.summary())
                .orElse(Text.empty());
    }
}
