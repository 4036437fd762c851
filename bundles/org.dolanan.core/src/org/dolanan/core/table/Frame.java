package org.dolanan.core.table;

import java.util.List;
import java.util.Set;
import org.dolanan.api.rules.Motion;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.text.Text;

/**
 * A scene to show, and how to get there from the one before.
 *
 * @param millis how long the change takes; 0 for at once
 * @param marked the keys of nodes that a hint points at
 * @param spoken what a screen reader should say now
 * @param settled whether the picture has caught up with the game
 */
public record Frame(Scene scene, List<Motion> motions, int millis, Set<String> marked, Text spoken, boolean settled) {}
