package org.dolanan.workbench.canvas;

import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Paint;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.dolanan.workbench.paint.Painter;

/** The pieces that the workbench's own scenes are made of. */
public final class SceneWidgets {
    private static final int MOST_LINES = 8;

    /** Words that have been laid out. */
    public record Paragraph(Node node, int height) {}

    private SceneWidgets() {}

    /** One line that starts at a point and stays within a width. */
    public static Node line(Text text, TextStyle style, double x, double y, double width) {
        return Node.text(text, style.aligned(TextStyle.Align.START).within(Math.max(10, width), 1))
                .at(x, y);
    }

    /** A rounded rectangle, given by its top left corner. */
    public static Node box(double x, double y, double width, double height, double radius, Paint fill) {
        return Node.rect(Math.max(1, width), height, radius, fill).at(x + width / 2, y + height / 2);
    }

    /** Nodes that can be chosen as one. */
    public static Node choice(String key, Text label, Node... parts) {
        return Node.group(parts).keyed(key).labelled(label).doing(Action.select());
    }

    /** A button, centred on its origin. */
    public static Node button(String key, Text label, double width, Colors colors, boolean primary, boolean hovered) {
        Color fill = primary ? colors.brand() : colors.line().mix(colors.card(), 0.35);
        TextStyle style =
                TextStyle.of(15, primary ? colors.onBrand() : colors.ink()).within(width - 12, 1);
        return choice(
                key,
                label,
                Node.rect(width, 38, 19, hovered ? fill.mix(colors.ink(), 0.14) : fill),
                Node.text(label, primary ? style.bold() : style));
    }

    /** Wrapped words whose top left corner is at a point. Answers with the node and its height. */
    public static Paragraph paragraph(Painter painter, Text text, TextStyle style, double x, double y, double width) {
        TextStyle wrapped = style.aligned(TextStyle.Align.START).within(Math.max(40, width), MOST_LINES);
        int height = text.isEmpty() ? 0 : painter.extent(text, wrapped).y;
        return new Paragraph(Node.text(text, wrapped).at(x, y + height / 2.0), height);
    }

    /** A few centred lines in place of content. */
    public static Node note(Text text, Colors colors, double width) {
        return Node.text(text, TextStyle.of(14, colors.faint()).within(Math.max(40, width - 40), 6))
                .at(width / 2, 70);
    }
}
