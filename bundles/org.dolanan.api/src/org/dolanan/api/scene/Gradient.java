package org.dolanan.api.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Evenly spaced colours from a start to an end. Points are fractions of the painted shape's box, from (0, 0) at the top
 * left to (1, 1), so a radial gradient stretches with its shape.
 */
public final class Gradient implements Paint {
    private record Line(boolean radial, double startX, double startY, double endX, double endY) {}

    private final Line line;
    private final List<Color> colors;

    private Gradient(Line line, Color... colors) {
        if (colors.length < 2 || line.startX() == line.endX() && line.startY() == line.endY()) {
            throw new IllegalArgumentException("A gradient needs two colours and some length");
        }
        this.line = line;
        this.colors = List.of(colors);
    }

    public static Gradient linear(double startX, double startY, double endX, double endY, Color... colors) {
        return new Gradient(new Line(false, startX, startY, endX, endY), colors);
    }

    /** From top to bottom. */
    public static Gradient vertical(Color... colors) {
        return linear(0, 0, 0, 1, colors);
    }

    /** From a centre outwards. */
    public static Gradient radial(double centerX, double centerY, double radius, Color... colors) {
        return new Gradient(new Line(true, centerX, centerY, centerX + radius, centerY), colors);
    }

    public boolean isRadial() {
        return line.radial();
    }

    public double startX() {
        return line.startX();
    }

    public double startY() {
        return line.startY();
    }

    public double endX() {
        return line.endX();
    }

    public double endY() {
        return line.endY();
    }

    public List<Color> colors() {
        return colors;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Gradient gradient && line.equals(gradient.line) && colors.equals(gradient.colors);
    }

    @Override
    public int hashCode() {
        return line.hashCode() * 31 + colors.hashCode();
    }
}
