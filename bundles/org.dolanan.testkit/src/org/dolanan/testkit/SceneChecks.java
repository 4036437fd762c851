package org.dolanan.testkit;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.RealTimeRules;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;

/** The contracts of a {@link Renderer}. */
final class SceneChecks<S, M> {
    private static final int STEPS_DRAWN = 12;

    private final Rules<S, M> rules;
    private final Renderer<S, M> renderer;
    /** Most words of a scene were in the one before, and putting them into a language is slow. */
    private final Set<Text> translated = new HashSet<>();

    SceneChecks(Rules<S, M> rules, Renderer<S, M> renderer) {
        this.rules = rules;
        this.renderer = renderer;
    }

    void state(S state) {
        int seat = Math.max(0, rules.status(state).turn());
        FixedView<S, M> view = FixedView.of(rules, rules.disguise(state, seat, Dice.seeded(1)), renderer)
                .withSeat(seat);
        Scene scene = draw(view);
        draw(view.asThumbnail());
        if (rules instanceof RealTimeRules<?>) {
            return;
        }
        List<Node> active = Scenes.nodes(scene).stream()
                .filter(node -> node.action().isPresent())
                .toList();
        if (!active.isEmpty()) {
            draw(view.withHovered(active.get(active.size() / 2).key()));
        }
        Set<M> missing = new LinkedHashSet<>(rules.moves(state));
        strikeOffered(scene, state, missing);
        for (Node node : active) {
            if (!missing.isEmpty()) {
                strikeOffered(draw(view.withSelected(node.key())), state, missing);
            }
        }
        ContractFailure.unless(
                missing.isEmpty(),
                () -> "The renderer does not offer the legal move "
                        + rules.notation().formatMove(state, missing.iterator().next()));
    }

    void move(S before, M move) {
        if (rules instanceof RealTimeRules<?>) {
            return;
        }
        FixedView<S, M> view = FixedView.of(rules, before, renderer).withCanMove(false);
        List<Step<S>> steps = rules.steps(before, move);
        Set<String> events = new HashSet<>();
        for (int i = 0; i < steps.size(); i++) {
            if (events.add(steps.get(i).event()) || i < STEPS_DRAWN) {
                draw(view.withStep(steps.get(i)));
            }
        }
    }

    private void strikeOffered(Scene scene, S state, Set<M> missing) {
        for (Node node : Scenes.nodes(scene)) {
            node.action()
                    .ifPresent(action -> Stream.concat(
                                    action.moves().stream().limit(1), action.targets().values().stream())
                            .forEach(text -> missing.remove(rules.notation().parseMove(state, text))));
        }
    }

    private Scene draw(View<S, M> view) {
        Scene scene = renderer.draw(view);
        Set<String> keys = new HashSet<>();
        for (Node node : Scenes.nodes(scene)) {
            ContractFailure.unless(
                    node.key().isEmpty() || keys.add(node.key()), () -> "Two nodes have the key " + node.key());
            ContractFailure.unless(
                    node.action().isEmpty()
                            || !node.key().isEmpty() && !node.label().isEmpty(),
                    () -> "A node with an action needs a key and a label: " + node.key() + node.label());
            words(node.label());
            if (node.figure() instanceof Figure.Words words) {
                words(words.text());
            }
        }
        return scene;
    }

    private void words(Text text) {
        if (translated.add(text)) {
            ContractFailure.ifUntranslated(text);
        }
    }
}
