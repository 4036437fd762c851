package org.dolanan.workbench.paint;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.eclipse.swt.graphics.Rectangle;

/** The shapes and sizes of figures. */
public final class Geometry {
    private Geometry() {}

    static Rectangle2D centered(double width, double height) {
        return new Rectangle2D.Double(-width / 2, -height / 2, width, height);
    }

    static Rectangle whole(Rectangle2D box) {
        int x = (int) Math.round(box.getX());
        int y = (int) Math.round(box.getY());
        return new Rectangle(x, y, (int) Math.round(box.getMaxX()) - x, (int) Math.round(box.getMaxY()) - y);
    }

    static Shape path(Outline outline) {
        Path2D path = new Path2D.Double();
        outline.trace(new Outline.Pen() {
            @Override
            public void moveTo(double x, double y) {
                path.moveTo(x, y);
            }

            @Override
            public void lineTo(double x, double y) {
                path.lineTo(x, y);
            }

            @Override
            public void curveTo(double x1, double y1, double x2, double y2, double x, double y) {
                path.curveTo(x1, y1, x2, y2, x, y);
            }

            @Override
            public void close() {
                path.closePath();
            }
        });
        return path;
    }

    /** The box of a figure about its origin. Words count as a point. */
    static Rectangle2D box(Figure figure) {
        if (figure instanceof Figure.Shape shape) {
            Rectangle2D box = path(shape.outline()).getBounds2D();
            double edge = shape.strokeWidth();
            return new Rectangle2D.Double(
                    box.getX() - edge / 2, box.getY() - edge / 2, box.getWidth() + edge, box.getHeight() + edge);
        }
        if (figure instanceof Figure.Image image) {
            return path(image.window()).getBounds2D();
        }
        if (figure instanceof Figure.Clipped clipped) {
            return centered(clipped.width(), clipped.height());
        }
        return members(figure).stream()
                .map(child -> Pose.of(child).around(box(child.figure())))
                .reduce(Rectangle2D::createUnion)
                .orElse(centered(0, 0));
    }

    static List<Node> members(Figure figure) {
        if (figure instanceof Figure.Baked baked) {
            return baked.children();
        }
        if (figure instanceof Figure.Clipped clipped) {
            return clipped.children();
        }
        return figure instanceof Figure.Group group ? group.children() : List.of();
    }

    /** A node as a still picture without its words, centred on the origin and scaled to fit a box. */
    public static Node miniature(Node node, double width, double height) {
        Node art = Node.baked(wordless(List.of(node)));
        Rectangle2D box = box(art.figure());
        double scale = Math.min(width / Math.max(1, box.getWidth()), height / Math.max(1, box.getHeight()));
        return art.scaled(scale).at(-box.getCenterX() * scale, -box.getCenterY() * scale);
    }

    private static List<Node> wordless(List<Node> nodes) {
        List<Node> kept = new ArrayList<>();
        for (Node node : nodes) {
            if (!node.children().isEmpty()) {
                List<Node> children = wordless(node.children());
                Node group = node.figure() instanceof Figure.Clipped clipped
                        ? Node.clipped(clipped.width(), clipped.height(), children)
                        : Node.group(children);
                kept.add(group.at(node.x(), node.y())
                        .scaled(node.scale())
                        .turned(node.degrees())
                        .faded(node.opacity()));
            } else if (!(node.figure() instanceof Figure.Words)) {
                kept.add(node);
            }
        }
        return kept;
    }
}
