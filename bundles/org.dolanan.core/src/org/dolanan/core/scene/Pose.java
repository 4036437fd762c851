package org.dolanan.core.scene;

import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import org.dolanan.api.scene.Node;

/** Where and how something is drawn, relative to its parent or to the scene. */
public record Pose(double x, double y, double scale, double degrees, double opacity) {
    public static final Pose HOME = new Pose(0, 0, 1, 0, 1);

    public static Pose of(Node node) {
        return new Pose(node.x(), node.y(), node.scale(), node.degrees(), node.opacity());
    }

    /** The pose of something that has the given one within this. */
    public Pose then(Pose inner) {
        double cos = degrees == 0 ? 1 : Math.cos(Math.toRadians(degrees));
        double sin = degrees == 0 ? 0 : Math.sin(Math.toRadians(degrees));
        return new Pose(
                x + scale * (inner.x * cos - inner.y * sin),
                y + scale * (inner.x * sin + inner.y * cos),
                scale * inner.scale,
                degrees + inner.degrees,
                opacity * inner.opacity);
    }

    public Pose toward(Pose end, double fraction) {
        return new Pose(
                x + (end.x - x) * fraction,
                y + (end.y - y) * fraction,
                scale + (end.scale - scale) * fraction,
                degrees + Math.IEEEremainder(end.degrees - degrees, 360) * fraction,
                opacity + (end.opacity - opacity) * fraction);
    }

    public Pose times(double size, double strength) {
        return new Pose(x, y, scale * size, degrees, opacity * strength);
    }

    public Pose raised(double height) {
        return new Pose(x, y - height, scale, degrees, opacity);
    }

    public AffineTransform transform() {
        AffineTransform transform = AffineTransform.getTranslateInstance(x, y);
        transform.rotate(Math.toRadians(degrees));
        transform.scale(scale, scale);
        return transform;
    }

    /** The upright box around a box in this pose. */
    public Rectangle2D around(Rectangle2D box) {
        return degrees == 0
                ? new Rectangle2D.Double(
                        x + box.getX() * scale, y + box.getY() * scale, box.getWidth() * scale, box.getHeight() * scale)
                : transform().createTransformedShape(box).getBounds2D();
    }
}
