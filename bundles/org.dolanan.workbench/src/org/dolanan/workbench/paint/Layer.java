package org.dolanan.workbench.paint;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dolanan.api.rules.Motion;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.text.Text;
import org.dolanan.core.scene.Geometry;
import org.dolanan.core.scene.Pose;
import org.eclipse.swt.graphics.Rectangle;

/** One scene, laid out for painting, on its way from the scene before. */
public final class Layer {
    /** A figure that is painted in one go. */
    private record Item(Figure figure, AnimatedNode mover, Pose local, Optional<Rectangle2D> clip) {}

    /** A spot whose box is that of some items. */
    private record Reading(Node node, Text label, int firstItem, int endItem) {}

    private final Scene scene;
    private final List<AnimatedNode> movers = new ArrayList<>();
    private final Map<String, AnimatedNode> keyed = new HashMap<>();
    private final List<Item> items = new ArrayList<>();
    private final List<Reading> readings = new ArrayList<>();
    private List<AnimatedNode> leavers = List.of();
    private List<Item> leaving = List.of();
    private final long started = System.nanoTime();
    private int millis;
    private boolean arrived = true;

    public Layer(Scene scene) {
        this.scene = scene;
        AnimatedNode root = new AnimatedNode(null, Pose.HOME, Node.group());
        movers.add(root);
        scene.nodes().forEach(node -> add(node, root, Pose.HOME, Optional.empty(), false));
    }

    private void add(Node node, AnimatedNode above, Pose within, Optional<Rectangle2D> outerClip, boolean spoken) {
        AnimatedNode mover = above;
        Pose local = within.then(Pose.of(node));
        if (!node.key().isEmpty() || node.effect() != Node.Effect.NONE) {
            mover = new AnimatedNode(above, local, node);
            local = Pose.HOME;
            movers.add(mover);
            keyed.put(node.key(), mover);
        }
        Optional<Rectangle2D> clip = outerClip;
        if (node.figure() instanceof Figure.Clipped clipped) {
            Rectangle2D box = mover.rest.then(local).around(Geometry.centered(clipped.width(), clipped.height()));
            clip = Optional.of(outerClip.map(box::createIntersection).orElse(box));
        }
        int first = items.size();
        int place = readings.size();
        boolean labelled = !node.label().isEmpty() || node.action().isPresent();
        if (!(node.figure() instanceof Figure.Group || node.figure() instanceof Figure.Clipped)) {
            items.add(new Item(node.figure(), mover, local, clip));
        }
        for (Node child : node.children()) {
            add(child, mover, local, clip, spoken || labelled);
        }
        if (labelled) {
            readings.add(place, new Reading(node, node.label(), first, items.size()));
        } else if (!spoken
                && node.figure() instanceof Figure.Words words
                && !words.text().isEmpty()) {
            readings.add(new Reading(node, words.text(), first, items.size()));
        }
    }

    /** Makes this layer arrive from an earlier one over some time. */
    public void arriveFrom(Layer earlier, List<Motion> motions, int duration) {
        millis = duration;
        Set<String> departed = new HashSet<>();
        Set<String> reached = new HashSet<>();
        for (Motion motion : motions) {
            AnimatedNode source = earlier.keyed.containsKey(motion.from())
                    ? earlier.keyed.get(motion.from())
                    : keyed.get(motion.from());
            AnimatedNode target = keyed.get(motion.to());
            if (source != null && target != null) {
                target.glideFrom(source, motion.style());
                departed.add(motion.from());
                reached.add(motion.to());
            }
        }
        keyed.forEach((key, mover) -> {
            AnimatedNode before = earlier.keyed.get(key);
            if (key.isEmpty() || reached.contains(key)) {
                return;
            }
            if (before == null || departed.contains(key)) {
                mover.enter();
            } else {
                mover.glideFrom(before, Motion.Style.SLIDE);
            }
        });
        earlier.keyed.forEach((key, mover) -> {
            if (!key.isEmpty() && !departed.contains(key) && (!keyed.containsKey(key) || reached.contains(key))) {
                mover.leave();
            }
        });
        leavers = earlier.movers.stream().filter(AnimatedNode::isLeaving).toList();
        leaving =
                earlier.items.stream().filter(item -> item.mover().isLeaving()).toList();
        arrived = leaving.isEmpty() && movers.stream().allMatch(AnimatedNode::isStill);
    }

    public Scene scene() {
        return scene;
    }

    /** Whether the next paint would differ from the last because of the change of scene. */
    public boolean isArriving() {
        return !arrived;
    }

    public boolean hasActions() {
        return readings.stream().anyMatch(reading -> reading.node().action().isPresent());
    }

    public boolean hasEffects() {
        return movers.stream().anyMatch(AnimatedNode::hasEffect);
    }

    /** The layer as it is now, fitted to an area, in the order of painting. */
    public List<PlacedFigure> stamps(Rectangle area, boolean effects) {
        List<PlacedFigure> stamps = new ArrayList<>();
        long now = System.nanoTime();
        double fraction = millis <= 0 ? 1 : Math.min(1, (now - started) / 1e6 / millis);
        double clock = effects ? (now & Long.MAX_VALUE) / 1e6 : -1;
        arrived |= fraction >= 1;
        Pose fit = fit(area);
        movers.forEach(mover -> mover.advance(fraction, clock));
        List<Item> flying = new ArrayList<>();
        for (Item item : items) {
            if (!arrived && item.mover().isInFlight()) {
                flying.add(item);
            } else {
                stamps.add(stamp(fit, item));
            }
        }
        if (!arrived) {
            leavers.forEach(mover -> mover.advance(fraction, clock));
            leaving.forEach(item -> stamps.add(stamp(fit, item)));
            flying.forEach(item -> stamps.add(stamp(fit, item)));
        }
        return stamps;
    }

    private static PlacedFigure stamp(Pose fit, Item item) {
        double restingScale =
                fit.scale() * item.mover().rest.scale() * item.local().scale();
        return new PlacedFigure(
                item.figure(),
                fit.then(item.mover().shown()).then(item.local()),
                restingScale,
                item.mover().rest.degrees() + item.local().degrees(),
                item.clip().map(fit::around));
    }

    private Pose fit(Rectangle area) {
        double scale = Math.min(area.width / scene.width(), area.height / scene.height());
        return new Pose(
                area.x + (area.width - scene.width() * scale) / 2,
                area.y + (area.height - scene.height() * scale) / 2,
                scale,
                0,
                1);
    }

    /** What can be read and chosen, where it comes to rest. */
    public List<HitArea> spots(Painter painter, Rectangle area) {
        Pose fit = fit(area);
        List<HitArea> spots = new ArrayList<>();
        for (Reading reading : readings) {
            items.subList(reading.firstItem(), reading.endItem()).stream()
                    .map(item -> painter.box(
                            item.figure(), fit.then(item.mover().rest).then(item.local())))
                    .reduce(Rectangle2D::createUnion)
                    .ifPresent(box -> spots.add(new HitArea(
                            reading.node().key(),
                            reading.label(),
                            reading.node().action(),
                            Painter.whole(box))));
        }
        return spots;
    }
}
