package org.dolanan.workbench.paint;

import java.awt.geom.Rectangle2D;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.dolanan.api.scene.Figure;
import org.dolanan.core.scene.Geometry;
import org.dolanan.core.scene.Pose;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.Pattern;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;

/** The images of figures that were painted lately. The least recently used go when they take too much memory. */
final class Sprites {
    /** Of a figure that is larger than this, only the part about its origin is painted. */
    static final int MAX_SIDE = 6000;

    private static final long MAX_POINTS = 6_000_000;
    private static final int MAX_COUNT = 1500;

    /** An image, the same as a pattern, and where its corner lies from the figure's origin. */
    record Sprite(Image image, Pattern pattern, Rectangle box) {
        void dispose() {
            pattern.dispose();
            image.dispose();
        }
    }

    private record Key(Figure figure, Pose pose) {}

    private final Display display;
    private final Raster raster;
    private final Map<Key, Sprite> kept = new LinkedHashMap<>(256, 0.75f, true);
    private long points;

    Sprites(Display display, Raster raster) {
        this.display = display;
        this.raster = raster;
    }

    Sprite of(Figure figure, double scale, double degrees) {
        return kept.computeIfAbsent(new Key(figure, new Pose(0, 0, scale, degrees, 1)), this::make);
    }

    private Sprite make(Key key) {
        Rectangle2D exact =
                key.pose().around(Geometry.box(key.figure())).createIntersection(Geometry.centered(MAX_SIDE, MAX_SIDE));
        java.awt.Rectangle outer = exact.getBounds();
        Rectangle box = new Rectangle(outer.x, outer.y, Math.max(1, outer.width), Math.max(1, outer.height));
        points += (long) box.width * box.height;
        ImageDataProvider pixels = zoom -> raster.draw(key.figure(), key.pose(), box, zoom);
        Image image = new Image(display, pixels);
        return new Sprite(image, new Pattern(display, image), box);
    }

    /** Lets old images go. Call it between frames, and never so far that a frame of this area would not fit. */
    void trim(Rectangle screen) {
        long budget = Math.max(MAX_POINTS, 4L * screen.width * screen.height);
        Iterator<Sprite> oldest = kept.values().iterator();
        while (points > budget || kept.size() > MAX_COUNT) {
            Sprite sprite = oldest.next();
            oldest.remove();
            points -= (long) sprite.box().width * sprite.box().height;
            sprite.dispose();
        }
    }

    void dispose() {
        kept.values().forEach(Sprite::dispose);
        kept.clear();
    }
}
