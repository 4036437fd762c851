package org.dolanan.workbench.paint;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.MultipleGradientPaint;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Gradient;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Paint;
import org.dolanan.core.scene.Geometry;
import org.dolanan.core.scene.Pose;
import org.dolanan.core.store.Log;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Turns a figure into pixels. Java2D does this because SWT has neither radial gradients nor a way to crop SVG; SWT then
 * only copies the result, frame after frame.
 */
final class Raster {
    private static final PaletteData RGB_PIXELS = new PaletteData(0xFF0000, 0xFF00, 0xFF);

    private final Pictures pictures;

    Raster(Log log) {
        pictures = new Pictures(log);
    }

    static Graphics2D smooth(BufferedImage image) {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        return graphics;
    }

    /** The part of a figure in a pose that lies in a box of points, at a zoom in percent. */
    ImageData draw(Figure figure, Pose pose, Rectangle box, int zoom) {
        int width = Math.max(1, Math.round(box.width * zoom / 100f));
        int height = Math.max(1, Math.round(box.height * zoom / 100f));
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = smooth(image);
        graphics.scale(zoom / 100.0, zoom / 100.0);
        graphics.translate(-box.x, -box.y);
        graphics.transform(pose.transform());
        draw(graphics, figure, 1);
        graphics.dispose();
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        ImageData data = new ImageData(width, height, 32, RGB_PIXELS);
        ByteBuffer.wrap(data.data).asIntBuffer().put(pixels);
        byte[] alphas = new byte[pixels.length];
        boolean opaque = true;
        for (int i = 0; i < pixels.length; i++) {
            alphas[i] = (byte) (pixels[i] >>> 24);
            opaque &= alphas[i] == -1;
        }
        data.alphaData = opaque ? null : alphas;
        return data;
    }

    private void draw(Graphics2D graphics, Figure figure, double opacity) {
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) Math.max(0, Math.min(1, opacity))));
        if (figure instanceof Figure.Shape shape) {
            Shape path = Geometry.path(shape.outline());
            graphics.setPaint(paint(shape.fill(), path.getBounds2D()));
            graphics.fill(path);
            if (shape.strokeWidth() > 0) {
                graphics.setPaint(paint(shape.stroke(), path.getBounds2D()));
                graphics.setStroke(
                        new BasicStroke((float) shape.strokeWidth(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
                graphics.draw(path);
            }
        } else if (figure instanceof Figure.Image image) {
            double scale = Math.sqrt(Math.abs(graphics.getTransform().getDeterminant()));
            BufferedImage whole =
                    pictures.covering(image.picture(), pixels(image.width() * scale), pixels(image.height() * scale));
            graphics.setPaint(new TexturePaint(
                    whole,
                    new Rectangle2D.Double(
                            -image.width() / 2 - image.x(),
                            -image.height() / 2 - image.y(),
                            image.width(),
                            image.height())));
            graphics.fill(Geometry.path(image.window()));
        } else if (figure instanceof Figure.Clipped clipped) {
            graphics.clip(Geometry.centered(clipped.width(), clipped.height()));
        }
        for (Node child : Geometry.members(figure)) {
            Graphics2D inner = (Graphics2D) graphics.create();
            inner.transform(Pose.of(child).transform());
            draw(inner, child.figure(), opacity * child.opacity());
            inner.dispose();
        }
    }

    private static int pixels(double length) {
        return (int) Math.max(1, Math.min(Sprites.MAX_SIDE, Math.round(length)));
    }

    private static java.awt.Paint paint(Paint paint, Rectangle2D box) {
        if (!(paint instanceof Gradient gradient)) {
            return new java.awt.Color(((Color) paint).argb(), true);
        }
        int count = gradient.colors().size();
        float[] stops = new float[count];
        java.awt.Color[] colors = new java.awt.Color[count];
        for (int i = 0; i < count; i++) {
            stops[i] = i / (count - 1f);
            colors[i] = new java.awt.Color(gradient.colors().get(i).argb(), true);
        }
        AffineTransform unit = new AffineTransform(
                Math.max(1e-3, box.getWidth()), 0, 0, Math.max(1e-3, box.getHeight()), box.getX(), box.getY());
        Point2D start = new Point2D.Double(gradient.startX(), gradient.startY());
        Point2D end = new Point2D.Double(gradient.endX(), gradient.endY());
        MultipleGradientPaint.CycleMethod once = MultipleGradientPaint.CycleMethod.NO_CYCLE;
        MultipleGradientPaint.ColorSpaceType srgb = MultipleGradientPaint.ColorSpaceType.SRGB;
        return gradient.isRadial()
                ? new RadialGradientPaint(start, (float) start.distance(end), start, stops, colors, once, srgb, unit)
                : new LinearGradientPaint(start, end, stops, colors, once, srgb, unit);
    }
}
