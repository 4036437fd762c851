package org.dolanan.game.blocks.internal.scene;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.dolanan.api.option.Option;
import org.dolanan.api.rules.RealTimeRules;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Gradient;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Paint;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.SkinColor;
import org.dolanan.api.scene.SkinPicture;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Messages;
import org.dolanan.game.blocks.LockedPiece;
import org.dolanan.game.blocks.PlacedPiece;
import org.dolanan.game.blocks.Polyomino;
import org.dolanan.game.blocks.Position;

/** Draws both the real-time and the turn-based game. */
public final class BlocksRenderer implements Renderer<Position, Object> {
    static final Messages MESSAGES = Messages.beside(BlocksRenderer.class);

    private static final Option<Boolean> GHOST = Option.flag("ghost", true).described(MESSAGES, "preference");
    private static final Paint DUSK = Gradient.radial(0.5, 0.45, 0.8, Color.rgb(0x363C78), Color.rgb(0x1B1E42));
    private static final Paint NIGHT = Gradient.radial(0.5, 0.45, 0.8, Color.rgb(0x272B58), Color.rgb(0x111329));
    private static final double MARGIN = 16;
    private static final double WELL_HEIGHT = 630;
    private static final double WELL_WIDTH = 440;
    private static final int FLASH_TICKS = 16;
    private static final int GLINT_TICKS = 8;
    private static final int AWARD_TICKS = 80;

    /** The art of the last picture, which the next nearly always shares. */
    private volatile BlockArt lastArt = new BlockArt(Skin.NONE, Polyomino.TETROMINOES);

    @Override
    public List<SkinColor> skinColors() {
        return BlocksSkin.colors();
    }

    @Override
    public List<SkinPicture> skinPictures() {
        return BlocksSkin.pictures();
    }

    @Override
    public List<Option<?>> preferences() {
        return List.of(GHOST);
    }

    @Override
    public Scene draw(View<Position, Object> view) {
        Position position = view.state();
        Rules<Position, ?> rules = view.rules();
        Optional<PlacedPiece> hint = hinted(view);
        BlockArt art = art(view);
        if (view.isThumbnail() && position.pieces() == 0) {
            return sample(view, art);
        }
        SidePanels panels = new SidePanels(view, art);
        if (rules instanceof RealTimeRules<?> clocked) {
            WellDrawing wellDrawing = new WellDrawing(
                    position.well(),
                    art,
                    Math.min(
                            most(position, shape -> shape.height(0), 2),
                            position.well().ceiling() - position.well().height()));
            Duration time = Duration.ofSeconds(position.ticks()).dividedBy(clocked.ticksPerSecond());
            boolean holds = hint.filter(
                            piece -> !piece.shape().equals(position.inPlay().shape()))
                    .isPresent();
            Panel right = panels.right(panels.legend(clocked.buttons()));
            return arrange(view, wellDrawing, falling(view, wellDrawing), panels.left(time, holds), right);
        }
        WellDrawing wellDrawing = new WellDrawing(position.well(), art, most(position, Polyomino::box, 1));
        TurnControls controls = new TurnControls(view, art, hint);
        return arrange(
                        view,
                        wellDrawing,
                        controls.inWell(wellDrawing),
                        panels.left(view.elapsed(), false),
                        panels.right(controls.turns()))
                .ticking();
    }

    /** A game starts with an empty well, which says nothing on a card. */
    private static Scene sample(View<Position, Object> view, BlockArt art) {
        SampleWell sample = SampleWell.of(view.state());
        WellDrawing drawing = new WellDrawing(sample.well(), art, 0);
        return thumbnail(
                view,
                drawing,
                Node.group(
                        drawing.walls(),
                        drawing.stack(),
                        drawing.ghost(sample.well().drop(sample.falling())),
                        drawing.piece(sample.falling(), "falling")));
    }

    private static Scene thumbnail(View<Position, Object> view, WellDrawing drawing, Node well) {
        return Scene.of(drawing.width(), drawing.height(), List.of(well.at(drawing.width() / 2, drawing.height() / 2)))
                .on(background(view));
    }

    private static Paint background(View<Position, Object> view) {
        return view.palette().isDark() ? NIGHT : DUSK;
    }

    private BlockArt art(View<Position, Object> view) {
        BlockArt art = lastArt;
        if (!art.isFor(view.skin(), view.state().shapes())) {
            art = new BlockArt(view.skin(), view.state().shapes());
            lastArt = art;
        }
        return art;
    }

    private static int most(Position position, ToIntFunction<Polyomino> measure, int least) {
        return position.shapes().stream().mapToInt(measure).reduce(least, Math::max);
    }

    /** Where the hint puts the piece, for as long as that piece is in play. */
    private static Optional<PlacedPiece> hinted(View<Position, Object> view) {
        long pieces = view.state().pieces();
        if (view.hint().isEmpty() || view.hint().get(0).pieces() != pieces) {
            return Optional.empty();
        }
        return view.hint().stream()
                .filter(later -> later.pieces() > pieces)
                .findFirst()
                .flatMap(Position::lastLocked)
                .map(LockedPiece::piece);
    }

    private static List<Node> falling(View<Position, Object> view, WellDrawing wellDrawing) {
        Position position = view.state();
        PlacedPiece piece = position.inPlay();
        List<Node> nodes = new ArrayList<>();
        if (position.isOver()) {
            return position.well().fits(piece) ? nodes : List.of(wellDrawing.ghost(piece));
        }
        if (view.preferences().get(GHOST)) {
            nodes.add(wellDrawing.ghost(position.well().drop(piece)));
        }
        position.lastLocked().ifPresent(landing -> {
            double age = Math.max(0, position.ticks() - landing.tick());
            if (landing.rows() > 0 && age < FLASH_TICKS) {
                nodes.add(
                        wellDrawing.flash(landing.cleared() << landing.risen()).faded(1 - age / FLASH_TICKS));
            } else if (age < GLINT_TICKS) {
                nodes.add(wellDrawing
                        .glint(landing.piece().shifted(0, landing.risen()))
                        .faded(0.6 * (1 - age / GLINT_TICKS)));
            }
        });
        nodes.add(wellDrawing.piece(piece, "falling"));
        return nodes;
    }

    private static Scene arrange(
            View<Position, Object> view, WellDrawing wellDrawing, List<Node> inPlay, Panel left, Panel right) {

        List<Node> inWell = new ArrayList<>(List.of(wellDrawing.walls(), wellDrawing.stack()));
        inWell.addAll(inPlay);
        hinted(view)
                .ifPresent(piece ->
                        inWell.add(wellDrawing.hint(piece, view.palette().ink())));
        Node well = Node.group(inWell);
        if (view.isThumbnail()) {
            return thumbnail(view, wellDrawing, well);
        }
        double scale = Math.min(WELL_HEIGHT / wellDrawing.height(), WELL_WIDTH / wellDrawing.width());
        double width = wellDrawing.width() * scale + 2 * Panel.WIDTH + 4 * MARGIN;
        double height = WELL_HEIGHT + 2 * MARGIN;
        double rim = height / 2 + (wellDrawing.headroom() - wellDrawing.height() / 2) * scale;
        double top =
                Math.min(rim, height - MARGIN - Math.max(left.height() + Plates.READING_HEIGHT + 4, right.height()));
        double side = MARGIN + Panel.WIDTH / 2;
        List<Node> nodes = new ArrayList<>();
        nodes.add(left.node().at(side, top));
        nodes.add(well.scaled(scale).at(width / 2, height / 2));
        nodes.add(right.node().at(width - side, top));
        award(view).ifPresent(award -> nodes.add(award.at(side, height - MARGIN - Plates.READING_HEIGHT / 2)));
        return Scene.of(width, height, nodes).on(background(view));
    }

    /** What the last piece scored, for a moment. It stays clear of the well, where it would hide the next piece. */
    private static Optional<Node> award(View<Position, Object> view) {
        long now = view.state().ticks();
        return view.state()
                .lastLocked()
                .filter(landing -> now > 0 && landing.points() > 0 && now - landing.tick() < AWARD_TICKS)
                .map(landing -> Plates.reading(
                        view.palette(),
                        Panel.WIDTH,
                        MESSAGES.text(
                                landing.cascaded() > 0
                                        ? "award.cascade"
                                        : "award." + landing.spin().name().toLowerCase(Locale.ROOT),
                                landing.rows()),
                        MESSAGES.text("award", landing.points()),
                        true));
    }
}
