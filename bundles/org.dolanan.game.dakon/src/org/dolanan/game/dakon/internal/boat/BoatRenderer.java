package org.dolanan.game.dakon.internal.boat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.SkinColor;
import org.dolanan.api.scene.SkinPicture;
import org.dolanan.api.scene.View;
import org.dolanan.game.dakon.state.Position;
import org.dolanan.game.dakon.view.BoardControls;

/** The default renderer. */
public final class BoatRenderer implements Renderer<Position, Integer> {
    private record Hull(Skin skin, Node art) {}

    /** Each shape in the skin that it was last drawn in. */
    private final Map<HullArt.Shape, Hull> hulls = new ConcurrentHashMap<>();

    @Override
    public List<SkinColor> skinColors() {
        return BoatSkin.COLORS;
    }

    @Override
    public List<SkinPicture> skinPictures() {
        return BoatSkin.PICTURES;
    }

    @Override
    public Scene draw(View<Position, Integer> view) {
        Position position = view.state();
        Orientation orientation = Orientation.of(view);
        Layout layout =
                new Layout(position.ring(), view.seat(), position.isClockwise(), view.isThumbnail(), orientation);
        BoardControls controls = layout.isUpright() ? BoardControls.upright(view) : BoardControls.of(view);
        HullArt.Shape shape =
                new HullArt.Shape(position.ring().pits(), layout.clockwise(), controls.isOneWay(), orientation);
        List<Node> nodes = new ArrayList<>();
        nodes.add(hull(shape, view.skin()).at(layout.centerX(), layout.centerY()));
        new CellNodes(view, controls, layout, nodes).draw();
        if (!view.isThumbnail()) {
            new Captions(view, controls, layout, nodes).draw();
        }
        return controls.withKeys(Scene.of(layout.width(), layout.height(), nodes));
    }

    private Node hull(HullArt.Shape shape, Skin skin) {
        Hull hull = hulls.get(shape);
        if (hull == null || !hull.skin().equals(skin)) {
            hull = new Hull(skin, HullArt.carve(shape, skin));
            hulls.put(shape, hull);
        }
        return hull.art();
    }
}
