package org.dolanan.core.scene;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Scene;

/** The shapes and sizes of figures. */
public final class Geometry {
    private Geometry() {}

    public static Rectangle2D centered(double width, double height) {
        return new Rectangle2D.Double(-width / 2, -height / 2, width, height);
    }

    public static Shape path(Outline outline) {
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
    public static Rectangle2D box(Figure figure) {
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

    public static List<Node> members(Figure figure) {
        if (figure instanceof Figure.Baked baked) {
            return baked.children();
        }
        if (figure instanceof Figure.Clipped clipped) {
            return clipped.children();
        }
        return figure instanceof Figure.Group group ? group.children() : List.of();
    }

    /** The box of each keyed node of a scene, in the scene's units. */
    public static Map<String, Rectangle2D> boxes(Scene scene, Set<String> keys) {
        Map<String, Rectangle2D> found = new HashMap<>();
        collect(scene.nodes(), Pose.HOME, keys, found);
        return found;
    }

    private static void collect(List<Node> nodes, Pose within, Set<String> keys, Map<String, Rectangle2D> found) {
        for (Node node : nodes) {
            Pose pose = within.then(Pose.of(node));
            if (keys.contains(node.key())) {
                found.put(node.key(), pose.around(box(node.figure())));
            }
            collect(node.children(), pose, keys, found);
        }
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
