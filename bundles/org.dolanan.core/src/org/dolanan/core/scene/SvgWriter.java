package org.dolanan.core.scene;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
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
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.core.skin.SkinFolder;

/** Writes scenes and art as SVG. Words stay text, and pictures are embedded as images, in which no script runs. */
public final class SvgWriter {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]");
    private static final String NAMESPACE = "http://www.w3.org/2000/svg";

    /** The least side of what can be chosen, for a node that is only words. */
    private static final double LEAST_TARGET = 24;

    private final XMLStreamWriter xml;
    private final Locale locale;
    private final Optional<Definitions> shared;
    private final String prefix;
    private int ids;

    /** The figures that one viewer has been sent, so that each is sent once. */
    public static final class Definitions {
        private static final int MOST = 4000;

        private final Map<Figure, String> ids = new HashMap<>();
        private final List<Figure> unsent = new ArrayList<>();

        /** Forgets all if there are too many, and answers whether the viewer must start afresh. */
        public boolean renew() {
            if (ids.size() > MOST) {
                ids.clear();
            }
            return ids.isEmpty();
        }

        private String idOf(Figure figure) {
            return ids.computeIfAbsent(figure, added -> {
                unsent.add(added);
                return "f" + ids.size();
            });
        }

        /** A document with the figures that scenes have used since the last call. */
        public String takeNew() {
            String first = unsent.isEmpty() ? "" : idOf(unsent.get(0));
            String document = write(Locale.ROOT, Optional.empty(), first, writer -> {
                writer.start("svg", "xmlns", NAMESPACE);
                for (Figure figure : unsent) {
                    writer.start("g", "id", idOf(figure));
                    writer.figure(figure, 0);
                    writer.xml.writeEndElement();
                }
            });
            unsent.clear();
            return document;
        }
    }

    private interface Content {
        void write(SvgWriter writer) throws XMLStreamException, IOException;
    }

    private SvgWriter(XMLStreamWriter xml, Locale locale, Optional<Definitions> shared, String prefix) {
        this.xml = xml;
        this.locale = locale;
        this.shared = shared;
        this.prefix = prefix;
    }

    private static String write(Locale locale, Optional<Definitions> shared, String prefix, Content content) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            content.write(new SvgWriter(xml, locale, shared, prefix));
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException | IOException e) {
            throw new IllegalStateException(e);
        }
        return text.toString().strip() + "\n";
    }

    /** A document that shows a node, which is centred on its origin. */
    public static String of(Node art, double width, double height) {
        return write(Locale.getDefault(), Optional.empty(), "", writer -> {
            writer.root(-width / 2, -height / 2, width, height);
            writer.node(art, 0);
        });
    }

    /** A document that shows a scene on its background, or else on the given table. */
    public static String of(Scene scene, Paint table) {
        return write(Locale.getDefault(), Optional.empty(), "", writer -> writer.scene(scene, table));
    }

    /**
     * The same for a page to play in. Its figures are references to the definitions, and its nodes carry their labels and
     * their {@linkplain #key keys}.
     */
    public static String interactive(Scene scene, Paint table, Locale locale, Definitions definitions) {
        return write(locale, Optional.of(definitions), "s", writer -> writer.scene(scene, table));
    }

    /** A node's key as an attribute holds it, whatever characters it has. */
    public static String key(String key) {
        return URLEncoder.encode(key, StandardCharsets.UTF_8);
    }

    private void root(double x, double y, double width, double height) throws XMLStreamException {
        start(
                "svg",
                "xmlns",
                NAMESPACE,
                "width",
                numbers(width),
                "height",
                numbers(height),
                "viewBox",
                numbers(x, y, width, height),
                "font-family",
                "sans-serif");
    }

    private void scene(Scene scene, Paint table) throws XMLStreamException, IOException {
        root(0, 0, scene.width(), scene.height());
        Node ground =
                Node.rect(scene.width(), scene.height(), 0, scene.background().orElse(table));
        nodes(List.of(ground.at(scene.width() / 2, scene.height() / 2)), 0);
        nodes(scene.nodes(), 0);
    }

    /** @param turned by how many degrees its parents have turned it */
    private void node(Node node, double turned) throws XMLStreamException, IOException {
        double degrees = node.figure() instanceof Figure.Words ? -turned : node.degrees();
        String transform = (node.x() == 0 && node.y() == 0 ? "" : " translate(" + numbers(node.x(), node.y()) + ")")
                + (degrees == 0 ? "" : " rotate(" + numbers(degrees) + ")")
                + (node.scale() == 1 ? "" : " scale(" + numbers(node.scale()) + ")");
        List<String> attributes = new ArrayList<>(
                List.of("transform", transform.strip(), "opacity", node.opacity() < 1 ? numbers(node.opacity()) : ""));
        boolean active = shared.isPresent() && node.action().isPresent();
        if (shared.isPresent()) {
            attributes.addAll(List.of(
                    "data-key", key(node.key()),
                    "data-comes",
                            node.transition() == Node.Transition.FADE
                                    ? ""
                                    : node.transition().name(),
                    "class",
                            node.effect() == Node.Effect.NONE
                                    ? ""
                                    : node.effect().name(),
                    "role",
                            active
                                    ? "button"
                                    : node.label().isEmpty()
                                            ? ""
                                            : node.children().stream().anyMatch(SvgWriter::holdsAction)
                                                    ? "group"
                                                    : "img",
                    "aria-label", node.label().in(locale)));
        }
        boolean grouped = IntStream.range(0, attributes.size() / 2)
                .anyMatch(pair -> !attributes.get(2 * pair + 1).isEmpty());
        if (grouped) {
            start("g", attributes.toArray(String[]::new));
        }
        boolean art = node.figure() instanceof Figure.Shape
                || node.figure() instanceof Figure.Image
                || node.figure() instanceof Figure.Baked;
        if (art && shared.isPresent()) {
            empty("use", "href", "#" + shared.get().idOf(node.figure()));
        } else {
            figure(node.figure(), turned + degrees);
        }
        if (active) {
            target(Geometry.box(node.figure()));
        }
        if (grouped) {
            xml.writeEndElement();
        }
    }

    private static boolean holdsAction(Node node) {
        return node.action().isPresent() || node.children().stream().anyMatch(SvgWriter::holdsAction);
    }

    /** As in the window, a node is chosen anywhere in its box. */
    private void target(Rectangle2D box) throws XMLStreamException {
        double width = box.isEmpty() ? LEAST_TARGET : box.getWidth();
        double height = box.isEmpty() ? LEAST_TARGET : box.getHeight();
        empty(
                "rect",
                "class",
                "target",
                "x",
                numbers(box.getCenterX() - width / 2),
                "y",
                numbers(box.getCenterY() - height / 2),
                "width",
                numbers(width),
                "height",
                numbers(height),
                "rx",
                numbers(Math.min(width, height) / 5));
    }

    private void words(Figure.Words words) throws XMLStreamException {
        TextStyle style = words.style();
        List<String> lines = EstimatedLines.of(words.text().in(locale), style);
        for (int line = 0; line < lines.size(); line++) {
            start(
                    "text",
                    "y",
                    numbers(style.size() * (0.35 + 1.2 * (line - (lines.size() - 1) / 2.0))),
                    "font-size",
                    numbers(style.size()),
                    "font-weight",
                    style.isBold() ? "bold" : "",
                    "text-anchor",
                    List.of("start", "middle", "end").get(style.align().ordinal()),
                    "fill",
                    rgb(style.color()),
                    "fill-opacity",
                    opacity(style.color()));
            xml.writeCharacters(printable(lines.get(line)));
            xml.writeEndElement();
        }
    }

    /** Without the characters that XML cannot hold. */
    private static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ");
    }

    private void figure(Figure figure, double turned) throws XMLStreamException, IOException {
        if (figure instanceof Figure.Words words) {
            words(words);
        } else if (figure instanceof Figure.Shape shape) {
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
            nodes(clipped.children(), turned);
            xml.writeEndElement();
        } else if (figure instanceof Figure.Group group) {
            nodes(group.children(), turned);
        } else if (figure instanceof Figure.Baked baked) {
            nodes(baked.children(), turned);
        }
    }

    private void nodes(List<Node> nodes, double turned) throws XMLStreamException, IOException {
        for (Node node : nodes) {
            node(node, turned);
        }
    }

    /** Begins a group that shows only what lies inside an outline. */
    private void clip(Outline window) throws XMLStreamException {
        start("clipPath", "id", prefix + "c" + ++ids);
        empty("path", "d", path(window));
        xml.writeEndElement();
        start("g", "clip-path", "url(#" + prefix + "c" + ids + ")");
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
        String id = prefix + "g" + ++ids;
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
                xml.writeAttribute(pairs[index], printable(pairs[index + 1]));
            }
        }
    }
}
