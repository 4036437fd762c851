package org.dolanan.core.present;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Scene;
import org.dolanan.core.fault.GuardedRules;
import org.dolanan.core.scene.Geometry;

/**
 * What a move would do, to be drawn over the board: a line along its path, a ring where it ends, and a cross on what it takes.
 */
record MoveTrace(List<String> path, Set<String> taken) {
    static final MoveTrace NONE = new MoveTrace(List.of(), Set.of());

    private static final Color SHADE = Color.BLACK.withAlpha(0.45);
    private static final Color TAKEN = Color.rgb(0xFF6B57);

    /** Marks are sized for a scene whose longer side is this. */
    private static final double SIDE = 900;

    /** The trace of a move from a state that the viewer may know.  It must be legal there. */
    static MoveTrace of(GuardedRules rules, Object from, String text) {
        List<Step<Object>> steps = rules.steps(from, rules.legalMove(from, text));
        MoveTrace marked = new MoveTrace(
                steps.stream().flatMap(step -> step.path().stream()).toList(),
                steps.stream()
                        .flatMap(step -> step.taken().stream())
                        .collect(Collectors.toCollection(LinkedHashSet::new)));
        boolean foreseeable = !rules.traits().hasChance() && !rules.traits().hasSecrets();
        return marked.equals(NONE)
                ? new MoveTrace(
                        steps.stream()
                                .limit(foreseeable ? steps.size() : 1)
                                .flatMap(MoveTrace::guessedPath)
                                .toList(),
                        Set.of())
                : marked;
    }

    /** For rules that mark nothing: the one thing that a step moves, or is about. */
    private static Stream<String> guessedPath(Step<Object> step) {
        if (step.motions().size() == 1) {
            return Stream.of(step.motions().get(0).from(), step.motions().get(0).to());
        }
        return step.subjects().size() == 1 ? step.subjects().stream() : Stream.empty();
    }

    /** The scene with the trace over it. Keys that the scene lacks are passed over. */
    Scene over(Scene scene, Color color) {
        Map<String, Rectangle2D> boxes = equals(NONE)
                ? Map.of()
                : Geometry.boxes(
                        scene, Stream.concat(path.stream(), taken.stream()).collect(Collectors.toSet()));
        if (boxes.isEmpty()) {
            return scene;
        }
        double unit = Math.max(scene.width(), scene.height()) / SIDE;
        List<Rectangle2D> stops =
                path.stream().flatMap(key -> Stream.ofNullable(boxes.get(key))).toList();
        List<Node> nodes = new ArrayList<>();
        Set<List<Rectangle2D>> drawn = new HashSet<>();
        for (int i = 1; i < stops.size(); i++) {
            if (!stops.get(i - 1).equals(stops.get(i)) && drawn.add(stops.subList(i - 1, i + 1))) {
                nodes.add(arrow(stops.get(i - 1), stops.get(i), color, unit));
            }
        }
        if (!stops.isEmpty()) {
            nodes.add(ring(stops.get(stops.size() - 1), color, unit));
        }
        taken.stream().flatMap(key -> Stream.ofNullable(boxes.get(key))).forEach(box -> nodes.add(cross(box)));
        return scene.extended(0, Node.group(nodes).keyed("trace:" + hashCode()));
    }

    /** It stops short of both centres, so that what lies there can still be counted. */
    private static Node arrow(Rectangle2D from, Rectangle2D to, Color color, double unit) {
        double dx = to.getCenterX() - from.getCenterX();
        double dy = to.getCenterY() - from.getCenterY();
        double length = Math.hypot(dx, dy);
        double half = Math.rint(Math.max(length * 0.2, length / 2 - 28 * unit));
        double head = 7 * unit;
        Outline line = Outline.from(-half, 0)
                .lineTo(half, 0)
                .moveTo(half - head, -head)
                .lineTo(half, 0)
                .lineTo(half - head, head)
                .build();
        return stroked(line, color, 3.5 * unit)
                .turned(Math.toDegrees(Math.atan2(dy, dx)))
                .at(from.getCenterX() + dx / 2, from.getCenterY() + dy / 2);
    }

    private static Node ring(Rectangle2D box, Color color, double unit) {
        Outline edge = Outline.rect(box.getWidth(), box.getHeight(), Math.min(box.getWidth(), box.getHeight()) / 2);
        return stroked(edge, color, 4 * unit).at(box.getCenterX(), box.getCenterY());
    }

    private static Node cross(Rectangle2D box) {
        double arm = Math.max(1, Math.rint(Math.min(box.getWidth(), box.getHeight()) * 0.17));
        Outline lines = Outline.from(-arm, -arm)
                .lineTo(arm, arm)
                .moveTo(arm, -arm)
                .lineTo(-arm, arm)
                .build();
        return stroked(lines, TAKEN, arm * 0.42).at(box.getCenterX(), box.getCenterY());
    }

    private static Node stroked(Outline outline, Color color, double width) {
        return Node.baked(
                Node.shape(outline, Color.CLEAR, SHADE, width * 1.9), Node.shape(outline, Color.CLEAR, color, width));
    }
}
