package org.dolanan.workbench.play;

import java.util.Optional;
import java.util.stream.Stream;
import org.dolanan.api.text.Text;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.SceneCanvas;

/** The buttons that the host draws over a board. Each has the message {@code button.NAME}. */
enum OverlayButton {
    AGAIN,
    SAME_SEED,
    REPLAY,
    REVIEW,
    DISMISS,
    RESULT,
    NEXT_STAGE,
    MAP,
    RESUME,
    KEYS,
    UNCOVER,
    PLAY_ON,
    LATEST,
    GO_ON,
    NEXT_STEP,
    STEP_THROUGH,
    RUN_THROUGH,
    FINISH,
    RULES,
    HINT,
    RETRY,
    SKIP,
    NEXT_LESSON,
    PLAY_GAME,
    AGREE,
    REFUSE,
    WITHDRAW,
    INVITATION;

    String key() {
        return SceneCanvas.OVERLAY + name();
    }

    Text label() {
        return Words.of("button." + name());
    }

    static Optional<OverlayButton> of(String key) {
        return Stream.of(values()).filter(button -> button.key().equals(key)).findFirst();
    }
}
