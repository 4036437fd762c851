package org.dolanan.core.present;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.PositionEditor;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.fault.GuardedRules;
import org.dolanan.core.house.HouseRules;
import org.dolanan.core.match.Match;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.HouseKeys;
import org.dolanan.core.variant.Where;

/**
 * A start position that someone is setting up on the board: with the game's own tools if it has any, and otherwise by
 * playing moves. It is immutable, and all its methods run plug-in code.
 *
 * @param ruleset the variant with no house at all, so that states are the game's own
 * @param tool an index into {@link #tools}
 */
public record PositionSetup(Host host, Ruleset ruleset, Object state, int tool, String selected) {
    /** Begins where some rules begin. */
    public static PositionSetup of(Host host, Ruleset edited) {
        Map<String, Object> options = new LinkedHashMap<>(edited.options().resolved());
        options.keySet().removeIf(HouseKeys::isOne);
        Ruleset bare = host.catalog()
                .ruleset(edited.game(), edited.variant(), edited.name(), options, Where.in(edited.variant()));
        Object start = Match.start(edited, 1).state();
        String text = edited.house().changesPlay()
                ? bare.guarded().formatPosition(HouseRules.gameState(start))
                : edited.guarded().formatPosition(start);
        return new PositionSetup(host, bare, bare.guarded().parsePosition(text, Dice.seeded(1)), 0, "");
    }

    private Optional<PositionEditor<Object>> editor() {
        return ruleset.guarded().together(() -> ruleset.rules().editor());
    }

    public List<Text> tools() {
        return ruleset.guarded()
                .together(() -> editor().map(PositionEditor::tools).orElse(List.of()));
    }

    public PositionSetup withTool(int chosen) {
        return new PositionSetup(host, ruleset, state, chosen, selected);
    }

    /** After a click on a node. The other button uses the second tool. */
    public PositionSetup clicked(String key, boolean otherButton, Viewport viewport) {
        return ruleset.guarded()
                .together(() -> editor().map(editor -> showing(
                                editor.edit(
                                        state,
                                        otherButton ? Math.min(1, editor.tools().size() - 1) : tool,
                                        key),
                                ""))
                        .orElseGet(() -> played(key, scene(viewport))));
    }

    private PositionSetup played(String key, Scene scene) {
        List<String> moves = SceneMoves.of(scene, selected, key);
        Object reached = state;
        for (String move : moves) {
            reached = ruleset.guarded().apply(reached, ruleset.guarded().legalMove(reached, move));
        }
        return showing(reached, moves.isEmpty() ? key : "");
    }

    private PositionSetup showing(Object other, String key) {
        return new PositionSetup(host, ruleset, other, tool, key);
    }

    public Scene scene(Viewport viewport) {
        Optional<PositionEditor<Object>> editor = editor();
        RendererChoice choice = RendererChoice.of(host, ruleset, Map.of());
        List<Text> names = IntStream.rangeClosed(1, ruleset.traits().players())
                .mapToObj(seat -> Words.of("setup.player", seat))
                .toList();
        Scene scene = choice.draw(
                host.guard(),
                new HostView(
                        ruleset.rules(),
                        state,
                        Optional.empty(),
                        choice.preferences(),
                        choice.skin(),
                        viewport,
                        false,
                        0,
                        names,
                        editor.isEmpty(),
                        false,
                        Duration.ZERO,
                        0,
                        Map.of(),
                        Optional.empty(),
                        Optional.of(selected).filter(key -> !key.isEmpty()),
                        List.of(),
                        Map.of(),
                        Set.of()));
        return editor.map(found -> ruleset.guarded().together(() -> {
                    Set<String> keys = found.keys(state);
                    Scene clickable = Scene.of(
                            scene.width(),
                            scene.height(),
                            scene.nodes().stream()
                                    .map(node -> clickable(node, keys))
                                    .toList());
                    return scene.background().map(clickable::on).orElse(clickable);
                }))
                .orElse(scene);
    }

    private static Node clickable(Node node, Set<String> keys) {
        if (keys.contains(node.key())) {
            return node.doing(Action.select());
        }
        return node.figure() instanceof Figure.Group group
                ? Node.group(group.children().stream()
                                .map(child -> clickable(child, keys))
                                .toList())
                        .at(node.x(), node.y())
                        .scaled(node.scale())
                        .turned(node.degrees())
                        .faded(node.opacity())
                        .keyed(node.key())
                        .labelled(node.label())
                : node;
    }

    /**
     * The position's text.
     *
     * @throws BadInputException if no game can start from it
     */
    public String text() {
        GuardedRules rules = ruleset.guarded();
        String text = rules.formatPosition(state);
        if (rules.status(rules.parsePosition(text, Dice.seeded(1))).isOver()) {
            throw new BadInputException(Words.of("setup.over"));
        }
        return text;
    }
}
