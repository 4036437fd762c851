package org.dolanan.workbench.paint;

import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.dolanan.api.option.Picture;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Paint;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.dolanan.core.scene.Geometry;
import org.dolanan.core.scene.Pose;
import org.dolanan.core.store.Log;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Display;

/** Paints figures on a GC. One painter serves the whole window, and owns every SWT resource that scenes need. */
public final class Painter {
    /** Scales are rounded to this many steps a unit, so that arithmetic noise makes no new images. */
    private static final double SCALE_STEPS = 1024;

    private static final int ICON = 18;
    private static final boolean GTK = SWT.getPlatform().equals("gtk");

    private final Sprites sprites;
    private final Map<String, Image> icons = new HashMap<>();
    private final Display display;
    private final Raster raster;
    private final LineBreaker lineBreaker;
    private final Transform transform;
    private Optional<Rectangle2D> clip = Optional.empty();

    public Painter(Display display, Log log) {
        this.display = display;
        raster = new Raster(log);
        sprites = new Sprites(display, raster);
        lineBreaker = new LineBreaker(display);
        transform = new Transform(display);
        display.disposeExec(() -> {
            sprites.dispose();
            icons.values().forEach(Image::dispose);
            lineBreaker.dispose();
            transform.dispose();
        });
    }

    public static org.eclipse.swt.graphics.Color swt(Color color) {
        return new org.eclipse.swt.graphics.Color(
                color.argb() >> 16 & 0xFF, color.argb() >> 8 & 0xFF, color.argb() & 0xFF);
    }

    static Rectangle whole(Rectangle2D box) {
        int x = (int) Math.round(box.getX());
        int y = (int) Math.round(box.getY());
        return new Rectangle(x, y, (int) Math.round(box.getMaxX()) - x, (int) Math.round(box.getMaxY()) - y);
    }

    /** A small picture for a tab. It is made once for each name, from pixels, so that it keeps no plug-in alive. */
    public Image icon(String name, Picture picture) {
        return icons.computeIfAbsent(name, unused -> {
            Figure figure = Node.crop(picture, ICON, ICON, Outline.rect(ICON, ICON, 4), 0, 0)
                    .figure();
            Rectangle box = new Rectangle(-ICON / 2, -ICON / 2, ICON, ICON);
            ImageData sharp = raster.draw(figure, Pose.HOME, box, 200);
            ImageData plain = raster.draw(figure, Pose.HOME, box, 100);
            return new Image(display, (ImageDataProvider) zoom -> zoom == 100 ? plain : zoom == 200 ? sharp : null);
        });
    }

    /** The room that words take, in points. */
    public Point extent(Text text, TextStyle style) {
        LineBreaker.Block block =
                lineBreaker.set((Figure.Words) Node.text(text, style).figure(), 1);
        return new Point(
                block.lines().stream().mapToInt(LineBreaker.Line::width).max().orElse(0),
                block.lines().size() * block.lineHeight());
    }

    /** Starts a frame by filling the area. */
    public void begin(GC gc, Paint background, Point area) {
        sprites.trim(new Rectangle(0, 0, area.x, area.y));
        if (background instanceof Color color) {
            gc.setBackground(swt(color));
            gc.fillRectangle(0, 0, area.x, area.y);
        } else {
            Figure sheet = Node.shape(Outline.polygon(0, 0, area.x, 0, area.x, area.y, 0, area.y), background)
                    .figure();
            copy(gc, sprites.of(sheet, 1, 0), 0, 0);
        }
    }

    /** Draws a rounded frame around a box, light on dark so that it shows on anything. */
    public void ring(GC gc, Rectangle box, Color color) {
        Outline outline = Outline.rect(box.width + 2, box.height + 2, Math.min(14, box.height / 3.0));
        Node ring = Node.baked(
                Node.shape(outline, Color.CLEAR, Color.BLACK.withAlpha(0.35), 5),
                Node.shape(outline, Color.CLEAR, color, 3));
        paint(
                gc,
                new PlacedFigure(
                        ring.figure(),
                        new Pose(box.x + box.width / 2.0, box.y + box.height / 2.0, 1, 0, 1),
                        1,
                        0,
                        Optional.empty()));
        finish(gc);
    }

    /** The width of one line of words. */
    public int width(Text text, TextStyle style) {
        return lineBreaker.set(new Figure.Words(text, style), 1).lines().get(0).width();
    }

    /** A figure's pixels are made for the scale and turn that it rests at, so that at rest they are only copied. */
    void paint(GC gc, PlacedFigure stamp) {
        Figure figure = stamp.figure();
        Pose pose = stamp.pose();
        Optional<Rectangle2D> within = stamp.clip();
        if (!(pose.opacity() > 0 && pose.scale() > 0.01)) {
            return;
        }
        if (!within.equals(clip)) {
            clip = within;
            gc.setClipping(within.isPresent() ? whole(within.get()) : null);
        }
        double scale = rounded(stamp.restingScale());
        double stretch = pose.scale() / scale;
        double degrees =
                figure instanceof Figure.Words ? 0 : Math.IEEEremainder(pose.degrees() - stamp.restingDegrees(), 360);
        boolean plain = Math.abs(degrees) < 0.01 && Math.abs(stretch - 1) < 0.004;
        if (!plain) {
            float cos = (float) (stretch * Math.cos(Math.toRadians(degrees)));
            float sin = (float) (stretch * Math.sin(Math.toRadians(degrees)));
            transform.setElements(cos, sin, -sin, cos, (float) pose.x(), (float) pose.y());
            gc.setTransform(transform);
        }
        int x = plain ? (int) Math.round(pose.x()) : 0;
        int y = plain ? (int) Math.round(pose.y()) : 0;
        if (figure instanceof Figure.Words words) {
            write(gc, words, scale, x, y, pose.opacity());
        } else {
            Sprites.Sprite sprite = sprites.of(figure, scale, stamp.restingDegrees() % 360);
            gc.setAlpha((int) Math.round(255 * Math.min(1, pose.opacity())));
            if (plain && pose.opacity() >= 1) {
                copy(gc, sprite, x + sprite.box().x, y + sprite.box().y);
            } else {
                gc.drawImage(sprite.image(), x + sprite.box().x, y + sprite.box().y);
            }
        }
        if (!plain) {
            gc.setTransform(null);
        }
    }

    /** On GTK, drawImage reads all of an image's pixels back just to learn its size. Filling with a pattern does not. */
    private void copy(GC gc, Sprites.Sprite sprite, int x, int y) {
        if (!GTK) {
            gc.drawImage(sprite.image(), x, y);
            return;
        }
        transform.setElements(1, 0, 0, 1, x, y);
        gc.setTransform(transform);
        gc.setBackgroundPattern(sprite.pattern());
        gc.fillRectangle(0, 0, sprite.box().width, sprite.box().height);
        gc.setBackgroundPattern(null);
        gc.setTransform(null);
    }

    private static double rounded(double scale) {
        return Math.max(0.02, Math.round(scale * SCALE_STEPS) / SCALE_STEPS);
    }

    /** A box around every pixel that painting a stamp can touch. */
    Rectangle reach(PlacedFigure stamp) {
        double scale = rounded(stamp.restingScale());
        Pose pose = stamp.pose();
        boolean words = stamp.figure() instanceof Figure.Words;
        Rectangle2D own = words
                ? box(stamp.figure(), new Pose(0, 0, scale, 0, 1))
                : Pose.HOME.times(scale, 1).around(Geometry.box(stamp.figure()));
        Rectangle box =
                whole(new Pose(pose.x(), pose.y(), pose.scale() / scale, words ? 0 : pose.degrees(), 1).around(own));
        int margin = words ? 4 + box.height / 4 : 4;
        return new Rectangle(box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin);
    }

    private void write(GC gc, Figure.Words words, double scale, int x, int y, double opacity) {
        LineBreaker.Block block = lineBreaker.set(words, scale);
        Color color = words.style().color();
        gc.setAlpha((int) Math.round((color.argb() >>> 24) * Math.min(1, opacity)));
        gc.setForeground(swt(color));
        gc.setFont(block.font());
        for (int i = 0; i < block.lines().size(); i++) {
            Rectangle box = block.box(i, words.style().align());
            gc.drawString(block.lines().get(i).text(), x + box.x, y + box.y, true);
        }
    }

    /** Leaves the GC as it was found. */
    void finish(GC gc) {
        clip = Optional.empty();
        gc.setClipping((Rectangle) null);
        gc.setAlpha(255);
    }

    /** The upright box that a figure takes in a pose. */
    Rectangle2D box(Figure figure, Pose pose) {
        if (!(figure instanceof Figure.Words words)) {
            return pose.around(Geometry.box(figure));
        }
        LineBreaker.Block block = lineBreaker.set(words, pose.scale());
        Rectangle box = block.box(0, words.style().align());
        for (int i = 1; i < block.lines().size(); i++) {
            box.add(block.box(i, words.style().align()));
        }
        return new Rectangle2D.Double(pose.x() + box.x, pose.y() + box.y, box.width, box.height);
    }
}
