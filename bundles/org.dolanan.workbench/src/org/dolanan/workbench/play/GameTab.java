package org.dolanan.workbench.play;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.dolanan.api.text.Text;
import org.dolanan.core.lesson.LessonInCourse;
import org.dolanan.core.match.GameInProgress;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;

/**
 * What a tab was opened with.
 *
 * @param replaced the autosave of the game that New game put it in place of
 */
record GameTab(GameInProgress game, Path autosave, Optional<Path> replaced, Optional<LessonInCourse> lesson) {
    GameTab(GameInProgress game, Path autosave) {
        this(game, autosave, Optional.empty(), Optional.empty());
    }

    Text title() {
        return lesson.map(place -> place.course().name()).orElse(game.ruleset().title());
    }

    static boolean isOne(MPart part) {
        return part.getTransientData().containsKey(GameTab.class.getName());
    }

    static GameTab of(MPart part) {
        return (GameTab) Objects.requireNonNull(part.getTransientData().get(GameTab.class.getName()));
    }

    /** How the settings name it. */
    String name() {
        return String.valueOf(autosave.getFileName());
    }
}
