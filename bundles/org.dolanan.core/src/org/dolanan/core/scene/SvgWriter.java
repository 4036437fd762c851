package org.dolanan.core.scene;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.dolanan.api.option.Picture;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Gradient;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Paint;
import org.dolanan.core.skin.SkinFolder;

/** Writes a renderer's wordless art as SVG. */
public final class SvgWriter {
    private final XMLStreamWriter xml;
    private int ids;

    private SvgWriter(XMLStreamWriter xml) {
        this.xml = xml;
    }

    /** A document that shows a node, which is centred on its origin. */
    public static String of(Node art, double width, double height) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            SvgWriter writer = new SvgWriter(xml);
            writer.start(
                    "svg",
                    "xmlns",
                    "http://www.w3.org/2000/svg",
                    "width",
                    numbers(width),
                    "height",
                    numbers(height),
                    "viewBox",
                    numbers(-width / 2, -height / 2, width, height));
            writer.node(art);
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException | IOException e) {
            throw new IllegalStateException(e);
        }
        return text.toString().strip() + "\n";
    }

    private void node(Node node) throws XMLStreamException, IOException {
        String transform = (node.x() == 0 && node.y() == 0 ? "" : " translate(" + numbers(node.x(), node.y()) + ")")
                + (node.degrees() == 0 ? "" : " rotate(" + numbers(node.degrees()) + ")")
                + (node.scale() == 1 ? "" : " scale(" + numbers(node.scale()) + ")");
        boolean grouped = !transform.isEmpty() || node.opacity() < 1;
        if (grouped) {
            start("g", "transform", transform.strip(), "opacity", node.opacity() < 1 ? numbers(node.opacity()) : "");
        }
        figure(node.figure());
        if (grouped) {
            xml.writeEndElement();
        }
    }

    private void figure(Figure figure) throws XMLStreamException, IOException {
        if (figure instanceof Figure.Shape shape) {
            List<String> attributes = new ArrayList<>(List.of("d", path(shape.outline())));
            attributes.addAll(paint("fill", shape.fill()));
            if (shape.strokeWidth() > 0) {
                attributes.addAll(paint("stroke", shape.stroke()));
                attributes.addAll(List.of(
                        "stroke-width",
                        numbers(shape.strokeWidth()),
                        "stroke-linecap",
                        "round",
                        "stroke-linejoin",
                        "round"));
            }
            empty("path", attributes.toArray(String[]::new));
        } else if (figure instanceof Figure.Image image) {
            clip(image.window());
            empty(
                    "image",
                    "x",
                    numbers(-image.width() / 2 - image.x()),
                    "y",
                    numbers(-image.height() / 2 - image.y()),
                    "width",
                    numbers(image.width()),
                    "height",
                    numbers(image.height()),
                    "preserveAspectRatio",
                    "xMidYMid slice",
                    "href",
                    embedded(image.picture()));
            xml.writeEndElement();
        } else if (figure instanceof Figure.Clipped clipped) {
            clip(Outline.rect(clipped.width(), clipped.height(), 0));
            nodes(clipped.children());
            xml.writeEndElement();
        } else if (figure instanceof Figure.Group group) {
            nodes(group.children());
        } else if (figure instanceof Figure.Baked baked) {
            nodes(baked.children());
        }
    }

    private void nodes(List<Node> nodes) throws XMLStreamException, IOException {
        for (Node node : nodes) {
            node(node);
        }
    }

    /** Begins a group that shows only what lies inside an outline. */
    private void clip(Outline window) throws XMLStreamException {
        start("clipPath", "id", "c" + ++ids);
        empty("path", "d", path(window));
        xml.writeEndElement();
        start("g", "clip-path", "url(#c" + ids + ")");
    }

    private static String embedded(Picture picture) throws IOException {
        try (InputStream in = picture.location().openStream()) {
            boolean vector =
                    picture.location().getPath().toLowerCase(Locale.ROOT).endsWith(".svg");
            return "data:image/" + (vector ? "svg+xml" : "png") + ";base64,"
                    + Base64.getEncoder().encodeToString(in.readAllBytes());
        }
    }

    /** The attributes for a paint. A gradient is first written as an element of its own. */
    private List<String> paint(String attribute, Paint paint) throws XMLStreamException {
        if (!(paint instanceof Gradient gradient)) {
            Color color = (Color) paint;
            return color.argb() >>> 24 == 0
                    ? List.of(attribute, "none")
                    : List.of(attribute, rgb(color), attribute + "-opacity", opacity(color));
        }
        String id = "g" + ++ids;
        if (gradient.isRadial()) {
            start(
                    "radialGradient",
                    "id",
                    id,
                    "cx",
                    numbers(gradient.startX()),
                    "cy",
                    numbers(gradient.startY()),
                    "r",
                    numbers(gradient.endX() - gradient.startX()));
        } else {
            start(
                    "linearGradient",
                    "id",
                    id,
                    "x1",
                    numbers(gradient.startX()),
                    "y1",
                    numbers(gradient.startY()),
                    "x2",
                    numbers(gradient.endX()),
                    "y2",
                    numbers(gradient.endY()));
        }
        List<Color> colors = gradient.colors();
        for (int stop = 0; stop < colors.size(); stop++) {
            empty(
                    "stop",
                    "offset",
                    numbers(stop / (colors.size() - 1.0)),
                    "stop-color",
                    rgb(colors.get(stop)),
                    "stop-opacity",
                    opacity(colors.get(stop)));
        }
        xml.writeEndElement();
        return List.of(attribute, "url(#" + id + ")");
    }

    private static String rgb(Color color) {
        return SkinFolder.format(color.withAlpha(1));
    }

    private static String opacity(Color color) {
        return color.argb() >>> 24 == 255 ? "" : numbers((color.argb() >>> 24) / 255.0);
    }

    private static String path(Outline outline) {
        StringBuilder path = new StringBuilder();
        outline.trace(new Outline.Pen() {
            @Override
            public void moveTo(double x, double y) {
                path.append('M').append(numbers(x, y));
            }

            @Override
            public void lineTo(double x, double y) {
                path.append('L').append(numbers(x, y));
            }

            @Override
            public void curveTo(double x1, double y1, double x2, double y2, double x, double y) {
                path.append('C').append(numbers(x1, y1, x2, y2, x, y));
            }

            @Override
            public void close() {
                path.append('Z');
            }
        });
        return path.toString();
    }

    private static String numbers(double... values) {
        return DoubleStream.of(values)
                .mapToObj(value -> BigDecimal.valueOf(Math.round(value * 1000), 3)
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(Collectors.joining(" "));
    }

    private void start(String name, String... attributes) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(name);
        attributes(attributes);
    }

    private void empty(String name, String... attributes) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeEmptyElement(name);
        attributes(attributes);
    }

    /** Names and values in turn. One whose value is empty is left out. */
    private void attributes(String... pairs) throws XMLStreamException {
        for (int index = 0; index < pairs.length; index += 2) {
            if (!pairs[index + 1].isEmpty()) {
                xml.writeAttribute(pairs[index], pairs[index + 1]);
            }
        }
    }
}
