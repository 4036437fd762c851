package org.dolanan.api.scene;

import java.util.List;
import org.dolanan.api.option.Picture;
import org.dolanan.api.text.Text;

/**
 * What a {@link Node} shows, for the host to read. Plug-ins make figures only through the factories of {@code Node}.
 * A later release may add kinds, but never changes these.
 */
public sealed interface Figure {
    /** An outline, filled and then stroked with round joins. */
    record Shape(Outline outline, Paint fill, Paint stroke, double strokeWidth) implements Figure {}

    /** Words. */
    record Words(Text text, TextStyle style) implements Figure {}

    /** A picture that covers a box, of which the part within a window, centred on (x, y) of that box, is shown. */
    record Image(Picture picture, double width, double height, Outline window, double x, double y) implements Figure {}

    /** Nodes painted in order. */
    record Group(List<Node> children) implements Figure {}

    /** Nodes painted in order, and only within a rectangle centred on the origin. */
    record Clipped(List<Node> children, double width, double height) implements Figure {}

    /** Shapes and images that are painted once into one image. */
    record Baked(List<Node> children) implements Figure {}
}
