package org.dolanan.core.present;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Scene;

/** Finds what the nodes of a scene play. */
final class SceneMoves {
    private SceneMoves() {}

    /** The moves that choosing a node plays, while another is selected or none is. */
    static List<String> of(Scene scene, String selected, String key) {
        return dropped(scene, selected, key)
                .or(() -> action(scene, key).map(Action::moves))
                .orElse(List.of());
    }

    static Optional<List<String>> dropped(Scene scene, String from, String to) {
        return action(scene, from).map(action -> action.targets().get(to)).map(List::of);
    }

    static Optional<Action> action(Scene scene, String key) {
        return scene.allNodes().stream()
                .filter(node -> node.key().equals(key))
                .flatMap(node -> node.action().stream())
                .findFirst();
    }
}
