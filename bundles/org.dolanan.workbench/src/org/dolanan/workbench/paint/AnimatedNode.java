package org.dolanan.workbench.paint;

import org.dolanan.api.rules.Motion;
import org.dolanan.api.scene.Node;
import org.dolanan.core.scene.Pose;
import org.jspecify.annotations.Nullable;

/** A node that can move by itself, because it has a key or an effect. The figures below it move with it. */
final class AnimatedNode {
    private static final double PULSE_MILLIS = 700;
    private static final double BLINK_MILLIS = 220;

    private enum Course {
        STAY,
        GLIDE,
        ENTER,
        LEAVE
    }

    final String key;
    final Pose rest;

    private final @Nullable AnimatedNode parent;
    private final Pose local;
    private final Node.Transition transition;
    private final Node.Effect effect;
    private Course course = Course.STAY;
    private Motion.Style style = Motion.Style.SLIDE;
    private Pose from;
    private Pose now;
    private Pose shown;

    AnimatedNode(@Nullable AnimatedNode parent, Pose local, Node node) {
        this.parent = parent;
        this.local = local;
        this.key = node.key();
        this.transition = node.transition();
        this.effect = node.effect();
        this.rest = parent == null ? local : parent.rest.then(local);
        this.from = rest;
        this.now = rest;
        this.shown = rest;
    }

    /** Starts from where another one is at this moment. */
    void glideFrom(AnimatedNode earlier, Motion.Style how) {
        from = earlier.now;
        style = how;
        course = from.equals(rest) ? Course.STAY : Course.GLIDE;
    }

    void enter() {
        course = transition == Node.Transition.NONE ? Course.STAY : Course.ENTER;
    }

    void leave() {
        from = now;
        course = Course.LEAVE;
    }

    /** Whether it fades out by itself or with what it belongs to. */
    boolean isLeaving() {
        AnimatedNode above = parent;
        return course == Course.LEAVE
                ? transition != Node.Transition.NONE
                : key.isEmpty() && above != null && above.isLeaving();
    }

    boolean isInFlight() {
        AnimatedNode above = parent;
        return course == Course.GLIDE && style == Motion.Style.HOP || above != null && above.isInFlight();
    }

    boolean isStill() {
        return course == Course.STAY;
    }

    boolean hasEffect() {
        return effect != Node.Effect.NONE;
    }

    /** Moves to a fraction of the change. Its parent must have moved first. */
    void advance(double fraction, double millis) {
        AnimatedNode above = parent;
        double eased = fraction * fraction * (3 - 2 * fraction);
        boolean pop = transition == Node.Transition.POP;
        now = switch (fraction >= 1 && course != Course.LEAVE ? Course.STAY : course) {
            case STAY -> rest;
            case GLIDE -> glide(fraction, eased);
            case ENTER -> pop ? rest.times(eased, 1) : rest.times(1, eased);
            case LEAVE ->
                pop ? from.times((1 - fraction) * (1 + 2.2 * fraction), 1 - eased * eased) : from.times(1, 1 - eased);
        };
        Pose plain = course == Course.STAY && above != null ? above.shown.then(local) : now;
        shown = switch (millis < 0 ? Node.Effect.NONE : effect) {
            case NONE -> plain;
            case PULSE -> plain.times(1 + 0.06 * Math.sin(2 * Math.PI * millis / PULSE_MILLIS), 1);
            case BLINK -> plain.times(1, 0.62 + 0.38 * Math.cos(2 * Math.PI * millis / BLINK_MILLIS));
        };
    }

    private Pose glide(double fraction, double eased) {
        return switch (style) {
            case SLIDE -> from.toward(rest, eased);
            case FALL -> from.toward(rest, fraction * fraction);
            case HOP ->
                from.toward(rest, eased)
                        .raised(Math.hypot(rest.x() - from.x(), rest.y() - from.y()) * 0.9 * fraction * (1 - fraction));
        };
    }

    Pose shown() {
        return shown;
    }
}
