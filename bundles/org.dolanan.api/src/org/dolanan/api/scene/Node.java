package org.dolanan.api.scene;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.option.Picture;
import org.dolanan.api.rules.Motion;
import org.dolanan.api.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a scene: a figure, where it is, and what it means. Nodes are immutable values.
 *
 * <p>A figure is drawn about its own origin, which {@link #at} places in the parent, and about which it turns and
 * scales. The host paints each distinct figure once and then only copies it, so a hundred equal shells cost little,
 * while a large figure that differs in every scene is slow.
 *
 * <p>Between two scenes, nodes with the same {@link #keyed key} glide from one place, size, angle and opacity to the
 * other. A keyed node that is only in one of them comes or goes by its {@link Transition}. Nodes without a key move
 * with their parent, and otherwise change at once.
 */
public final class Node {
    /** How a keyed node comes and goes. */
    public enum Transition {
        FADE,
        /** Grows from nothing; swells and shrinks away. */
        POP,
        NONE
    }

    /** A motion that the host keeps up while the node is shown. */
    public enum Effect {
        NONE,
        PULSE,
        BLINK
    }

    private record Place(double x, double y, double scale, double degrees, double opacity) {}

    private record Role(String key, Text label, Optional<Action> action, Transition transition, Effect effect) {}

    private static final Place HOME = new Place(0, 0, 1, 0, 1);
    private static final Role PLAIN = new Role("", Text.empty(), Optional.empty(), Transition.FADE, Effect.NONE);

    private final Figure figure;
    private final Place place;
    private final Role role;
    private int hash;

    private Node(Figure figure, Place place, Role role) {
        this.figure = figure;
        this.place = place;
        this.role = role;
    }

    private static Node of(Figure figure) {
        return new Node(figure, HOME, PLAIN);
    }

    public static Node shape(Outline outline, Paint fill) {
        return shape(outline, fill, Color.CLEAR, 0);
    }

    /** A shape with an edge. Fill it with {@link Color#CLEAR} for the edge alone. */
    public static Node shape(Outline outline, Paint fill, Paint stroke, double strokeWidth) {
        return of(new Figure.Shape(outline, fill, stroke, strokeWidth));
    }

    public static Node rect(double width, double height, double radius, Paint fill) {
        return shape(Outline.rect(width, height, radius), fill);
    }

    public static Node circle(double radius, Paint fill) {
        return shape(Outline.ellipse(radius * 2, radius * 2), fill);
    }

    /** Words. They stay upright whatever turns around them. */
    public static Node text(Text text, TextStyle style) {
        return of(new Figure.Words(text, style));
    }

    /** A picture that covers a box; what does not fit is cropped evenly. */
    public static Node image(Picture picture, double width, double height) {
        return crop(picture, width, height, Outline.rect(width, height, 0), 0, 0);
    }

    /**
     * A piece of {@link #image}: what is seen through a window whose origin is laid at (x, y) from the image's centre.
     * The node's origin is the window's.
     */
    public static Node crop(Picture picture, double width, double height, Outline window, double x, double y) {
        return of(new Figure.Image(picture, width, height, window, x, y));
    }

    /** Nodes painted in order. An empty group with a key serves as an anchor for a {@link Motion}. */
    public static Node group(List<Node> children) {
        return of(new Figure.Group(List.copyOf(children)));
    }

    public static Node group(Node... children) {
        return group(List.of(children));
    }

    /** A group that shows, even in motion, only what lies within an upright rectangle centred on its origin. */
    public static Node clipped(double width, double height, List<Node> children) {
        return of(new Figure.Clipped(List.copyOf(children), width, height));
    }

    /**
     * Art of many shapes and images that the host paints once and reuses for as long as it stays equal: a carved board,
     * a bevelled block. Keys, labels and actions inside it have no effect.
     *
     * @throws IllegalArgumentException if it holds words
     */
    public static Node baked(List<Node> children) {
        children.forEach(Node::requireWordless);
        return of(new Figure.Baked(List.copyOf(children)));
    }

    public static Node baked(Node... children) {
        return baked(List.of(children));
    }

    private void requireWordless() {
        if (figure instanceof Figure.Words) {
            throw new IllegalArgumentException("Words cannot be baked");
        }
        children().forEach(Node::requireWordless);
    }

    public Node at(double x, double y) {
        return new Node(figure, new Place(x, y, scale(), degrees(), opacity()), role);
    }

    public Node scaled(double scale) {
        return new Node(figure, new Place(x(), y(), scale, degrees(), opacity()), role);
    }

    /** Turned clockwise. */
    public Node turned(double degrees) {
        return new Node(figure, new Place(x(), y(), scale(), degrees, opacity()), role);
    }

    /** With an opacity from 0 to 1. */
    public Node faded(double opacity) {
        return new Node(figure, new Place(x(), y(), scale(), degrees(), opacity), role);
    }

    /** With a key that is unique in the scene and names the same thing from scene to scene. */
    public Node keyed(String key) {
        return new Node(figure, place, new Role(key, label(), action(), transition(), effect()));
    }

    /** With what a screen reader says for it, in place of any words inside it: "Pit 4, 7 seeds". */
    public Node labelled(Text label) {
        return new Node(figure, place, new Role(key(), label, action(), transition(), effect()));
    }

    /** With what a click or Enter does within the node's box. Such a node needs a key and a label. */
    public Node doing(Action action) {
        return new Node(figure, place, new Role(key(), label(), Optional.of(action), transition(), effect()));
    }

    public Node with(Transition transition) {
        return new Node(figure, place, new Role(key(), label(), action(), transition, effect()));
    }

    public Node with(Effect effect) {
        return new Node(figure, place, new Role(key(), label(), action(), transition(), effect));
    }

    public Figure figure() {
        return figure;
    }

    /** The nodes of a group or a clipped group; none for any other figure. */
    public List<Node> children() {
        if (figure instanceof Figure.Group group) {
            return group.children();
        }
        return figure instanceof Figure.Clipped clipped ? clipped.children() : List.of();
    }

    public double x() {
        return place.x();
    }

    public double y() {
        return place.y();
    }

    public double scale() {
        return place.scale();
    }

    public double degrees() {
        return place.degrees();
    }

    public double opacity() {
        return place.opacity();
    }

    /** Its key, or the empty string. */
    public String key() {
        return role.key();
    }

    public Text label() {
        return role.label();
    }

    public Optional<Action> action() {
        return role.action();
    }

    public Transition transition() {
        return role.transition();
    }

    public Effect effect() {
        return role.effect();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || other instanceof Node node
                        && place.equals(node.place)
                        && role.equals(node.role)
                        && figure.equals(node.figure);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = figure.hashCode() * 31 + place.hashCode();
        }
        return hash;
    }
}
