package org.dolanan.core.present;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.fault.GuardedRules;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.fault.Suspect;
import org.dolanan.core.match.Match;
import org.dolanan.core.text.Words;

/** Calls the renderer, with all that belongs to the picture and not to the game: the hover, the selection, a hint. */
final class BoardDrawer {
    private static final Color HOVERED = Color.rgb(0xFFF3CF);
    private static final Color HINTED = Color.rgb(0x6FE3FF);

    private final Host host;
    private final GameDisplay display;
    private Viewport viewport;
    private RendererChoice choice;
    private Map<String, Text> keys = Map.of();
    private Optional<String> hovered = Optional.empty();
    private Optional<String> selected = Optional.empty();
    private String hintedMove = "";
    private List<Object> hint = List.of();
    private Set<String> granted = Set.of();
    private boolean flipped;
    private List<Object> traced = List.of();
    private MoveTrace trace = MoveTrace.NONE;

    BoardDrawer(Host host, Ruleset ruleset, Viewport viewport, GameDisplay display) {
        this.host = host;
        this.viewport = viewport;
        this.display = display;
        choice = RendererChoice.plain(ruleset);
    }

    /** Reads the user's choices again, and answers with the pictures then in use. The given ones stay. */
    Map<String, String> reload(Ruleset ruleset, Map<String, String> pictures) {
        keys = KeyMap.of(host.settings(), ruleset).words();
        try {
            choice = RendererChoice.of(host, ruleset, pictures);
            String wanted = host.settings().get(RendererChoice.rendererKey(ruleset.game()), "");
            host.catalog().renderers(ruleset.game()).stream()
                    .filter(entry -> entry.id().equals(wanted) && !entry.fits(ruleset))
                    .forEach(entry -> display.remark(Words.of("renderer.unfit", entry.name(), entry.lacking(ruleset))));
            return choice.pictures();
        } catch (PluginFault fault) {
            drawAsText(ruleset, fault.reason(), fault.suspect());
            return pictures;
        }
    }

    private void drawAsText(Ruleset ruleset, Text why, Suspect suspect) {
        choice = RendererChoice.plain(ruleset);
        display.fault(Words.of("renderer.failed", why), suspect);
    }

    /** Says which of a scene's {@linkplain Action#ask requests} the viewer can have met. */
    void grant(Set<String> requests) {
        granted = requests;
    }

    /** Turns the board round, or back. */
    void flip() {
        flipped = !flipped;
    }

    Viewport viewport() {
        return viewport;
    }

    void setViewport(Viewport changed) {
        viewport = changed;
    }

    /** Answers whether that is a change. The empty key is no node. */
    boolean hover(String key) {
        Optional<String> before = hovered;
        hovered = key.isEmpty() ? Optional.empty() : Optional.of(key);
        return !hovered.equals(before);
    }

    String selected() {
        return selected.orElse("");
    }

    void select(String key) {
        selected = key.isEmpty() ? Optional.empty() : Optional.of(key);
    }

    /** Shows moves as a hint, with the states along them as the seat to move may know them. No moves clear it. */
    void setHint(Match match, List<Object> moves) {
        GuardedRules rules = match.rules();
        hintedMove = moves.isEmpty() ? "" : rules.formatMove(match.state(), moves.get(0));
        hint = moves.isEmpty()
                ? List.of()
                : rules.together(() -> {
                    List<Object> states = new ArrayList<>(
                            List.of(match.disguised(match.status().turn())));
                    for (int i = 0; i < moves.size() && rules.isLegal(states.get(i), moves.get(i)); i++) {
                        states.add(rules.apply(states.get(i), moves.get(i)));
                    }
                    return states;
                });
    }

    /** The picture of a step, which must be disguised already, or else of the game as a seat may know it. */
    Scene draw(Snapshot now, int seat, Optional<Step<Object>> step, Map<Metric, Long> bests) {
        Match match = now.match();
        boolean still = step.isEmpty();
        Object state = still ? match.disguised(seat) : step.get().state();
        try {
            Scene scene = choice.draw(
                    host.guard(),
                    new HostView(
                            match.ruleset().rules(),
                            state,
                            step,
                            choice.preferences(),
                            choice.skin(),
                            viewport,
                            false,
                            nearSeat(match, seat),
                            now.names(),
                            still && now.awaitsPerson(),
                            still && match.status().isOver(),
                            now.game().elapsed(),
                            match.played(),
                            bests,
                            hovered.filter(key -> still),
                            selected.filter(key -> still),
                            still ? hint : List.of(),
                            keys,
                            granted));
            return still && !match.ruleset().isRealTime() ? traced(scene, now, state) : scene;
        } catch (PluginFault | BadInputException fault) {
            if (choice.id().isEmpty()) {
                throw fault;
            }
            drawAsText(match.ruleset(), Text.literal(String.valueOf(fault.getMessage())), choice.suspect());
            return draw(now, seat, step, bests);
        }
    }

    /** A board with secrets on it stays as it is, because the far side's would be drawn as they were made up. */
    private int nearSeat(Match match, int seat) {
        int seats = match.status().seats();
        boolean turns = flipped
                && !Viewer.hasSecrets(match, IntStream.range(0, seats).boxed().toList());
        return (Math.max(0, seat) + (turns ? (seats + 1) / 2 : 0)) % seats;
    }

    /** With the move under the pointer drawn on it, or else the hinted one. */
    private Scene traced(Scene scene, Snapshot now, Object state) {
        String move = hovered.filter(key -> now.awaitsPerson())
                .flatMap(key -> SceneMoves.of(scene, selected(), key).stream().findFirst())
                .orElse(hintedMove);
        if (move.isEmpty()) {
            return scene;
        }
        if (!traced.equals(List.of(now.match(), move))) {
            traced = List.of(now.match(), move);
            try {
                trace = MoveTrace.of(now.match().rules(), state, move);
            } catch (BadInputException | PluginFault toldOnceItIsPlayed) {
                trace = MoveTrace.NONE;
            }
        }
        return trace.over(scene, move.equals(hintedMove) ? HINTED : HOVERED);
    }

    /** The nodes that play the hinted move: the one to click, or the two of a drag. */
    Set<String> marked(Scene scene) {
        for (Node node : hintedMove.isEmpty() ? List.<Node>of() : scene.allNodes()) {
            Action action = node.action().orElse(Action.select());
            if (action.moves().equals(List.of(hintedMove))) {
                return Set.of(node.key());
            }
            for (Map.Entry<String, String> target : action.targets().entrySet()) {
                if (target.getValue().equals(hintedMove)) {
                    return Set.copyOf(List.of(node.key(), target.getKey()));
                }
            }
        }
        return Set.of();
    }
}
