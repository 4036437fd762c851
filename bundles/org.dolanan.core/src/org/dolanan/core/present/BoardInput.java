package org.dolanan.core.present;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dolanan.api.rules.Button;
import org.dolanan.api.rules.Keys;
import org.dolanan.api.scene.Action;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.session.HeldKeys;
import org.dolanan.core.session.Scheduler;

/** Turns clicks and keys on a board into moves. Any thread may call it; it hands over to the session's. */
final class BoardInput implements SceneInput {
    /** With less of an animation left than this, the outcome is in sight, so input that skips it also counts. */
    private static final int NEARLY_OVER_MILLIS = 300;

    private final Host host;
    private final Scheduler scheduler;
    private final GameSession session;
    private final FramePresenter presenter;
    private final BoardDrawer drawer;
    private final HeldKeys held;
    private boolean pauseKeyDown;

    BoardInput(
            Host host,
            Scheduler scheduler,
            GameSession session,
            FramePresenter presenter,
            BoardDrawer drawer,
            HeldKeys held) {
        this.host = host;
        this.scheduler = scheduler;
        this.session = session;
        this.presenter = presenter;
        this.drawer = drawer;
        this.held = held;
    }

    @Override
    public void activate(String key) {
        scheduler.run(() -> SceneMoves.action(presenter.scene(), key)
                .map(Action::request)
                .filter(request -> !request.isEmpty())
                .ifPresentOrElse(presenter::request, () -> choose(key)));
    }

    private void choose(String key) {
        if (settle()) {
            List<String> moves = SceneMoves.of(presenter.scene(), drawer.selected(), key);
            if (moves.isEmpty()) {
                presenter.select(
                        SceneMoves.action(presenter.scene(), key).isEmpty() || key.equals(drawer.selected())
                                ? ""
                                : key);
            } else {
                session.play(moves);
            }
        }
    }

    @Override
    public void drag(String from, String to) {
        onSettledScene(() -> SceneMoves.dropped(presenter.scene(), from, to).ifPresent(session::play));
    }

    private void onSettledScene(Runnable meaning) {
        scheduler.run(() -> {
            if (settle()) {
                meaning.run();
            }
        });
    }

    /** Input always ends an animation. It also counts, unless it was aimed at a picture that is well out of date. */
    private boolean settle() {
        return presenter.skip() < NEARLY_OVER_MILLIS
                && presenter.snapshot().awaitsPerson()
                && !session.match().ruleset().isRealTime();
    }

    @Override
    public void hover(String key) {
        scheduler.run(() -> presenter.hover(key));
    }

    @Override
    public boolean keyDown(String key) {
        Snapshot now = presenter.published();
        if (now.game().ruleset().isRealTime() && !now.match().status().isOver()) {
            scheduler.run(() -> press(key));
            return !now.paused() && !now.standing().isJudged() || !key.equals(Keys.ENTER);
        }
        boolean bound =
                !now.match().status().isOver() && presenter.scene().keys().containsKey(key);
        if (bound || !Set.of(Keys.ENTER, Keys.SPACE, Keys.SHIFT).contains(key)) {
            onSettledScene(() -> Optional.ofNullable(presenter.scene().keys().get(key))
                    .filter(moves -> !moves.isEmpty())
                    .ifPresent(session::play));
        }
        return bound;
    }

    private void press(String key) {
        Ruleset ruleset = session.match().ruleset();
        KeyMap.of(host.settings(), ruleset).button(key).ifPresent(id -> {
            if (!id.equals(KeyMap.PAUSE)) {
                if (!session.isPaused()) {
                    held.press(
                            key,
                            ruleset.buttons().stream().map(Button::id).toList().indexOf(id));
                }
            } else if (!pauseKeyDown) {
                setPaused(!session.isPaused());
                // The system repeats a key that is held.
                pauseKeyDown = true;
            }
        });
    }

    @Override
    public void keyUp(String key) {
        scheduler.run(() -> {
            pauseKeyDown = false;
            held.release(key);
        });
    }

    /** Either way the keys are let go, since no key-up comes once the board has lost the keyboard. */
    void setPaused(boolean paused) {
        pauseKeyDown = false;
        held.releaseAll();
        session.setPaused(paused);
    }
}
