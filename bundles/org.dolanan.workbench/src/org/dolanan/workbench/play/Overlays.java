package org.dolanan.workbench.play;

import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.dolanan.core.present.KeyMap;
import org.dolanan.core.present.Playback;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.Colors;
import org.dolanan.workbench.canvas.SceneCanvas;
import org.dolanan.workbench.canvas.SceneWidgets;
import org.dolanan.workbench.canvas.Theme;
import org.eclipse.swt.graphics.Point;

/** The cards and remarks that the host draws over a board. */
record Overlays(Theme theme, Point area, String hovered) {
    private static final double WIDTH = 420;

    List<Node> map(StageMap map) {
        return panel(map.nodes(theme.colors(), hovered), map.width(), map.height(), 0.5);
    }

    List<Node> paused(KeyMap keys, boolean withSettings) {
        Text how = Words.of("pause.how", keys.words().getOrDefault(KeyMap.PAUSE, Text.empty()));
        return notice(
                Words.of("pause"),
                how,
                withSettings
                        ? Node.group(
                                button(OverlayButton.RESUME, 170, true).at(-90, 0),
                                button(OverlayButton.KEYS, 170, false).at(90, 0))
                        : button(OverlayButton.RESUME, 200, true),
                0.7);
    }

    /** In place of a game with secrets, until the next person has the device. */
    List<Node> cover(Text name) {
        return notice(Words.of("cover", name), Words.of("cover.how"), button(OverlayButton.UNCOVER, 260, true), 0.2);
    }

    /** The end of a round. */
    List<Node> summary(Playback.Hold hold, List<Text> names) {
        Colors colors = theme.colors();
        List<Node> rows = new ArrayList<>(List.of(
                title(hold.heading()),
                Node.text(hold.caption(), TextStyle.of(14, colors.faint()).within(WIDTH - 40, 3))
                        .at(0, 96)));
        double y = 146;
        for (int seat = 0; seat < hold.scores().size(); seat++, y += 30) {
            Text score = Plates.number(hold.scores().get(seat));
            rows.add(Node.group(
                            SceneWidgets.line(names.get(seat), TextStyle.of(16, colors.ink()), -140, 0, 200),
                            Node.text(
                                            score,
                                            TextStyle.of(20, colors.brand())
                                                    .bold()
                                                    .aligned(TextStyle.Align.END))
                                    .at(140, 0))
                    .labelled(Text.join(": ", List.of(names.get(seat), score)))
                    .at(0, y));
        }
        rows.add(button(OverlayButton.GO_ON, 200, true).at(0, y + 22));
        return panel(rows, WIDTH, y + 62, 0.3);
    }

    List<Node> countdown(int left) {
        Text number = Plates.number(left);
        return List.of(Node.group(
                        Node.circle(54, Color.BLACK.withAlpha(0.6)),
                        Node.text(number, TextStyle.of(60, Color.WHITE).bold()))
                .labelled(Words.of("countdown", left))
                .at(area.x / 2.0, area.y * 0.42));
    }

    private Node title(Text words) {
        return Node.text(words, TextStyle.of(22, theme.colors().ink()).bold().within(WIDTH - 30, 1))
                .at(0, 46);
    }

    private List<Node> notice(Text title, Text detail, Node buttons, double dimming) {
        return panel(
                List.of(
                        title(title),
                        Node.text(
                                        detail,
                                        TextStyle.of(14, theme.colors().faint()).within(WIDTH - 40, 1))
                                .at(0, 84),
                        buttons.at(0, 132)),
                WIDTH,
                174,
                dimming);
    }

    /** A passing remark, below whatever else is at the top. */
    List<Node> remark(Text words, int top) {
        if (words.isEmpty()) {
            return List.of();
        }
        TextStyle style = TextStyle.of(15, Color.WHITE);
        int width = Math.max(40, Math.min(area.x - 70, theme.painter().width(words, style) + 2));
        int height = theme.painter().extent(words, style.within(width, 4)).y + 16;
        return List.of(Node.group(
                        Node.rect(width + 28, height, 6, Color.BLACK.withAlpha(0.78)),
                        Node.text(words, style.within(width, 4)))
                .labelled(words)
                .at(area.x / 2.0, top + 8 + height / 2.0));
    }

    Node button(OverlayButton button, double width, boolean primary) {
        return SceneWidgets.button(
                button.key(), button.label(), width, theme.colors(), primary, hovered.equals(button.key()));
    }

    private List<Node> panel(List<Node> rows, double width, double height, double dimming) {
        double scale = Math.min(1, Math.min((area.x - 16) / width, (area.y - 16) / height));
        return List.of(
                SceneWidgets.box(0, 0, area.x, area.y, 0, Color.BLACK.withAlpha(dimming))
                        .keyed(SceneCanvas.OVERLAY + "veil"),
                Node.group(
                                Node.rect(width + 6, height + 6, 24, Color.BLACK.withAlpha(0.2))
                                        .at(0, 4),
                                Node.rect(width, height, 22, theme.colors().card()),
                                Node.group(rows).at(0, -height / 2))
                        .keyed(SceneCanvas.OVERLAY + "panel")
                        .scaled(Math.max(0.1, scale))
                        .at(area.x / 2.0, area.y / 2.0));
    }
}
