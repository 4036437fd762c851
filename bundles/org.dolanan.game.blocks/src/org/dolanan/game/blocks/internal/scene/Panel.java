package org.dolanan.game.blocks.internal.scene;

import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Palette;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;

/** Something in a side column. Its origin is the middle of its top edge. */
record Panel(Node node, double height) {
    static final double WIDTH = 164;

    private static final double GAP = 10;
    private static final double TITLE = 30;

    /** A plate with a title, whose contents are placed from the top of the space under it. */
    static Panel titled(Palette palette, Text title, double contentHeight, List<Node> contents, Text label) {
        double height = TITLE + contentHeight + GAP;
        Node node = Node.group(
                Node.rect(WIDTH, height, 14, palette.plate()).at(0, height / 2),
                Node.text(title, TextStyle.of(13, palette.faintInk()).within(WIDTH - 12, 1))
                        .at(0, 16),
                Node.group(contents).at(0, TITLE));
        return new Panel(node.labelled(label), height);
    }

    static Panel reading(Palette palette, Text name, Text value, boolean bright) {
        Node reading = Plates.reading(palette, WIDTH, name, value, bright);
        return new Panel(Node.group(reading.at(0, Plates.READING_HEIGHT / 2)), Plates.READING_HEIGHT);
    }

    /** Panels one under another. */
    static Panel column(List<Panel> panels) {
        List<Node> nodes = new ArrayList<>();
        double y = 0;
        for (Panel panel : panels) {
            nodes.add(panel.node().at(0, y));
            y += panel.height() + GAP;
        }
        return new Panel(Node.group(nodes), y - GAP);
    }
}
