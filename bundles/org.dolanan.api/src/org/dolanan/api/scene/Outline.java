package org.dolanan.api.scene;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The geometry of a shape, with y downwards. The ready-made outlines are centred on the origin. */
public final class Outline {
    /** How far a cubic's control points lie along the tangents to make a quarter circle. */
    private static final double KAPPA = 0.5522847498;

    private static final int MOVE = 0;
    private static final int LINE = 1;
    private static final int CURVE = 2;
    private static final int CLOSE = 3;

    private final double[] data;
    private final int hash;

    private Outline(double[] data) {
        this.data = data;
        this.hash = Arrays.hashCode(data);
    }

    /** Starts a path at a point. */
    public static Builder from(double x, double y) {
        return new Builder().moveTo(x, y);
    }

    /** A rectangle whose corners have the given radius, which may be 0. */
    public static Outline rect(double width, double height, double radius) {
        double r = Math.min(radius, Math.min(width, height) / 2);
        return rounded(width / 2, height / 2, r, r);
    }

    public static Outline ellipse(double width, double height) {
        return rounded(width / 2, height / 2, width / 2, height / 2);
    }

    /** A closed figure through the points x1, y1, x2, y2 and so on. */
    public static Outline polygon(double... xy) {
        Builder path = from(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 2) {
            path.lineTo(xy[i], xy[i + 1]);
        }
        return path.close().build();
    }

    private static Outline rounded(double x, double y, double rx, double ry) {
        double cx = x - rx * (1 - KAPPA);
        double cy = y - ry * (1 - KAPPA);
        return from(rx - x, -y)
                .lineTo(x - rx, -y)
                .curveTo(cx, -y, x, -cy, x, ry - y)
                .lineTo(x, y - ry)
                .curveTo(x, cy, cx, y, x - rx, y)
                .lineTo(rx - x, y)
                .curveTo(-cx, y, -x, cy, -x, y - ry)
                .lineTo(-x, ry - y)
                .curveTo(-x, -cy, -cx, -y, rx - x, -y)
                .close()
                .build();
    }

    /** Tells a pen each segment in turn. */
    public void trace(Pen pen) {
        int i = 0;
        while (i < data.length) {
            int verb = (int) data[i];
            switch (verb) {
                case MOVE -> pen.moveTo(data[i + 1], data[i + 2]);
                case LINE -> pen.lineTo(data[i + 1], data[i + 2]);
                case CURVE -> pen.curveTo(data[i + 1], data[i + 2], data[i + 3], data[i + 4], data[i + 5], data[i + 6]);
                default -> pen.close();
            }
            i += verb == CURVE ? 7 : verb == CLOSE ? 1 : 3;
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outline outline && Arrays.equals(data, outline.data);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** Receives the segments of an outline. */
    public interface Pen {
        void moveTo(double x, double y);

        void lineTo(double x, double y);

        void curveTo(double x1, double y1, double x2, double y2, double x, double y);

        void close();
    }

    /** A path being drawn. */
    public static final class Builder {
        private double[] data = new double[48];
        private int size;

        private Builder() {}

        /** Lifts the pen and starts another piece. */
        public Builder moveTo(double x, double y) {
            return add(MOVE, x, y);
        }

        public Builder lineTo(double x, double y) {
            return add(LINE, x, y);
        }

        /** A cubic Bézier curve with two control points. */
        public Builder curveTo(double x1, double y1, double x2, double y2, double x, double y) {
            return add(CURVE, x1, y1, x2, y2, x, y);
        }

        public Builder close() {
            return add(CLOSE);
        }

        public Outline build() {
            return new Outline(Arrays.copyOf(data, size));
        }

        private Builder add(double... values) {
            if (size + values.length > data.length) {
                data = Arrays.copyOf(data, data.length * 2);
            }
            System.arraycopy(values, 0, data, size, values.length);
            size += values.length;
            return this;
        }
    }
}
