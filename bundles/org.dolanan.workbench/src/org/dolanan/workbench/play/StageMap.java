package org.dolanan.workbench.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.Stage;
import org.dolanan.core.score.StageProgress;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.Colors;
import org.dolanan.workbench.canvas.SceneCanvas;
import org.dolanan.workbench.canvas.SceneWidgets;

/**
 * The stages of a pack as a winding path, with the stars that each has earned.
 *
 * @param stars by the numbers of the stages that have been won
 */
record StageMap(Text title, List<Stage> stages, Map<Integer, Integer> stars, int current) {
    static final String STAGE = SceneCanvas.OVERLAY + "stage:";
    static final String CLOSE = SceneCanvas.OVERLAY + "map-close";

    private static final double ACROSS = 104;
    private static final double DOWN = 92;
    private static final double TOP = 118;
    private static final Color GOLD = Color.rgb(0xE9A820);

    /** The map of a stage's pack. It reads the stored progress. */
    static StageMap of(Host host, Ruleset ruleset) {
        Catalog catalog = host.catalog();
        return new StageMap(
                ruleset.title(),
                catalog.stages(catalog.variant(ruleset.variant())),
                host.scores().progress().stars(ruleset.variant()),
                ruleset.stage().orElseThrow().number());
    }

    private int perRow() {
        return Math.max(5, (int) Math.ceil(Math.sqrt(stages.size() * 1.2)));
    }

    double width() {
        return perRow() * ACROSS + 40;
    }

    double height() {
        return y(stages.size()) + 146;
    }

    private double x(int number) {
        int row = (number - 1) / perRow();
        return ((number - 1) % perRow() - (perRow() - 1) / 2.0) * ACROSS * (row % 2 == 0 ? 1 : -1);
    }

    private double y(int number) {
        return TOP + (number - 1) / perRow() * DOWN;
    }

    List<Node> nodes(Colors colors, String hovered) {
        int open = StageProgress.furthest(stars, stages.size());
        Text total = Words.of(
                "map.total",
                stars.values().stream().mapToInt(Integer::intValue).sum(),
                stages.size() * Stage.MOST_STARS);
        List<Node> nodes = new ArrayList<>(List.of(
                Node.text(title, TextStyle.of(22, colors.ink()).bold().within(width() - 40, 1))
                        .labelled(title)
                        .at(0, 36),
                Node.text(total, TextStyle.of(14, colors.faint()))
                        .labelled(total)
                        .at(0, 64)));
        for (int number = 2; number <= stages.size(); number++) {
            Outline road = Outline.from(x(number - 1), y(number - 1))
                    .lineTo(x(number), y(number))
                    .build();
            nodes.add(Node.shape(road, Color.CLEAR, number <= open ? colors.brand() : colors.line(), 6));
        }
        stages.forEach(stage -> nodes.add(
                stop(stage, stage.number() <= open, colors, hovered).at(x(stage.number()), y(stage.number()))));
        stages.stream()
                .filter(stage ->
                        hovered.startsWith(STAGE) ? hovered.equals(STAGE + stage.number()) : stage.number() == current)
                .forEach(stage -> nodes.add(Node.text(
                                Text.join(" · ", List.of(stage.title(), stage.description())),
                                TextStyle.of(14, colors.ink()).within(width() - 50, 2))
                        .at(0, height() - 80)));
        nodes.add(SceneWidgets.button(CLOSE, Words.of("map.close"), 160, colors, false, hovered.equals(CLOSE))
                .at(0, height() - 34));
        return nodes;
    }

    private Node stop(Stage stage, boolean open, Colors colors, String hovered) {
        String key = STAGE + stage.number();
        int earned = stars.getOrDefault(stage.number(), 0);
        Color fill =
                !open ? colors.line() : hovered.equals(key) ? colors.brand().mix(colors.ink(), 0.2) : colors.brand();
        Node disc = Node.group(
                Node.shape(Outline.ellipse(52, 52), fill, stage.number() == current ? GOLD : colors.card(), 4),
                Node.text(
                        Plates.number(stage.number()),
                        open ? TextStyle.of(20, colors.onBrand()).bold() : TextStyle.of(16, colors.faint())),
                open
                        ? Node.group(Node.rect(62, 20, 10, colors.card()), stars(earned, 8, colors))
                                .at(0, 33)
                        : Node.group());
        return open
                ? SceneWidgets.choice(key, Words.of("map.open", stage.title(), earned), disc)
                : disc.labelled(Words.of("map.locked", stage.title()));
    }

    /** Three stars, of which those that were not earned are only outlines. */
    static Node stars(int earned, double radius, Colors colors) {
        double[] points = new double[20];
        for (int corner = 0; corner < 10; corner++) {
            double reach = corner % 2 == 0 ? radius : radius * 0.46;
            points[2 * corner] = reach * Math.sin(corner * Math.PI / 5);
            points[2 * corner + 1] = -reach * Math.cos(corner * Math.PI / 5);
        }
        return Node.group(IntStream.range(0, Stage.MOST_STARS)
                .mapToObj(star -> Node.shape(
                                Outline.polygon(points),
                                star < earned ? GOLD : Color.CLEAR,
                                star < earned ? GOLD : colors.faint(),
                                radius / 9)
                        .at((star - 1) * radius * 2.3, 0))
                .toList());
    }
}
