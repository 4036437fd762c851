package org.dolanan.game.blocks.internal.scene;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Button;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.rules.RealTimeRules;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Palette;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.blocks.Polyomino;
import org.dolanan.game.blocks.Position;

/** The columns beside the well: the hold and the read-outs on the left, the previews and the keys on the right. */
final class SidePanels {
    private static final Messages MESSAGES = BlocksRenderer.MESSAGES;
    private static final double SLOT = 54;
    private static final double LINE = 23;

    private final View<Position, Object> view;
    private final Position position;
    private final BlockArt art;
    private final Palette palette;

    SidePanels(View<Position, Object> view, BlockArt art) {
        this.art = art;
        this.view = view;
        position = view.state();
        palette = view.palette();
    }

    Panel left(Duration time, boolean hintHolds) {
        List<Panel> panels = new ArrayList<>();
        if (position.hasHold()) {
            panels.add(hold(hintHolds));
        }
        boolean race = view.rules().traits().metrics().contains(Metric.LEAST_TIME);
        OptionalLong best = view.best(race ? Metric.LEAST_TIME : Metric.POINTS);
        boolean record = !race && best.isPresent() && position.score() > best.getAsLong();
        Text bestText = MESSAGES.text("none");
        if (best.isPresent()) {
            bestText = race
                    ? Plates.stopwatch(Duration.ofMillis(best.getAsLong()))
                    : Plates.number(Math.max(best.getAsLong(), position.score()));
        }
        Text rows = position.goal() > 0
                ? MESSAGES.text("rows.of", position.rows(), position.goal())
                : Plates.number(position.rows());
        panels.add(reading("score", Plates.number(position.score())));
        panels.add(Panel.reading(palette, MESSAGES.text(record ? "record" : "best"), bestText, record));
        if (position.isDig()) {
            panels.add(reading("garbage.left", Plates.number(position.well().garbageRows())));
        } else {
            panels.add(reading("level", Plates.number(position.level())));
        }
        panels.add(reading("rows", rows));
        if ((Rules<Position, ?>) view.rules() instanceof RealTimeRules<?>) {
            panels.add(reading("time", Plates.stopwatch(time)));
            panels.add(pace(time));
        } else {
            panels.add(reading("time", Plates.clock(time)));
        }
        nextGarbage().ifPresent(panels::add);
        return Panel.column(panels);
    }

    /** The previews, if there are any, above the controls. */
    Panel right(Panel controls) {
        List<Polyomino> shapes = position.coming();
        if (shapes.isEmpty()) {
            return controls;
        }
        double scale = slotScale();
        List<Node> pieces = IntStream.range(0, shapes.size())
                .mapToObj(i -> art.piece(shapes.get(i), 0)
                        .scaled(i == 0 ? scale : 0.8 * scale)
                        .at(0, (i + 0.5) * SLOT))
                .toList();
        Text label = MESSAGES.text(
                "next.are", shapes.stream().map(Polyomino::toString).collect(Collectors.joining(", ")));
        Panel next = Panel.titled(palette, MESSAGES.text("next"), shapes.size() * SLOT, pieces, label);
        return Panel.column(List.of(next, controls));
    }

    Panel legend(List<Button> buttons) {
        double edge = Panel.WIDTH / 2 - 10;
        TextStyle name = TextStyle.of(12.5, palette.faintInk())
                .aligned(TextStyle.Align.START)
                .within(edge + 8, 1);
        TextStyle keys = TextStyle.of(12.5, palette.ink())
                .bold()
                .aligned(TextStyle.Align.END)
                .within(edge - 8, 1);
        List<Node> lines = new ArrayList<>();
        List<Text> spoken = new ArrayList<>();
        for (Button button : buttons) {
            double y = (spoken.size() + 0.5) * LINE;
            lines.add(Node.text(button.name(), name).at(-edge, y));
            lines.add(Node.text(view.keysOf(button.id()), keys).at(edge, y));
            spoken.add(MESSAGES.text("key", button.name(), view.keysOf(button.id())));
        }
        return Panel.titled(palette, MESSAGES.text("keys"), buttons.size() * LINE, lines, Text.join("; ", spoken));
    }

    private Panel hold(boolean hinted) {
        List<Node> contents = new ArrayList<>();
        if (hinted) {
            contents.add(Node.shape(Outline.rect(Panel.WIDTH - 24, SLOT + 2, 10), Color.CLEAR, palette.accent(), 3)
                    .at(0, SLOT / 2));
        }
        position.onHold()
                .ifPresent(shape -> contents.add(art.piece(shape, 0)
                        .scaled(slotScale())
                        .faded(position.mayHold() ? 1 : 0.4)
                        .at(0, SLOT / 2)));
        Text label =
                position.onHold().map(shape -> MESSAGES.text("hold.has", shape)).orElse(MESSAGES.text("hold.empty"));
        return Panel.titled(palette, MESSAGES.text("hold"), SLOT, contents, label);
    }

    private Panel pace(Duration time) {
        Text pace = MESSAGES.text("pace", time.isZero() ? 0.0 : position.pieces() * 1000.0 / time.toMillis());
        Node line = Node.text(pace, TextStyle.of(14, palette.ink()).within(Panel.WIDTH, 1));
        return new Panel(Node.group(line.at(0, 6)).labelled(pace), 12);
    }

    private Panel reading(String name, Text value) {
        return Panel.reading(palette, MESSAGES.text(name), value, false);
    }

    private double slotScale() {
        return art.fitting(Panel.WIDTH - 28, SLOT - 6, 0.85);
    }

    /** How soon garbage rises. It is bright when the piece in play will bring some. */
    private Optional<Panel> nextGarbage() {
        List<Text> waits = new ArrayList<>();
        OptionalInt pieces = position.piecesToGarbage();
        OptionalInt ticks = position.ticksToGarbage();
        pieces.ifPresent(
                count -> waits.add(MESSAGES.text(ticks.isPresent() ? "garbage.count" : "garbage.pieces", count)));
        Rules<Position, ?> rules = view.rules();
        if (ticks.isPresent() && rules instanceof RealTimeRules<?> clocked) {
            waits.add(MESSAGES.text(
                    "garbage.seconds", (ticks.getAsInt() + clocked.ticksPerSecond() - 1) / clocked.ticksPerSecond()));
        }
        boolean due = pieces.orElse(0) == 1 || ticks.orElse(1) == 0;
        return waits.isEmpty()
                ? Optional.empty()
                : Optional.of(Panel.reading(palette, MESSAGES.text("garbage.next"), Text.join(" / ", waits), due));
    }
}
