package org.dolanan.core.present;

import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.dolanan.core.Host;
import org.dolanan.core.session.Agreement;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.session.Proposal;
import org.dolanan.core.session.Scheduler;

/** One viewer's picture of a {@link LiveGame}, and what that viewer can do. Any thread may call the public methods, which return at once. */
public final class GameView {
    final BoardDrawer drawer;
    final FramePresenter presenter;
    final BoardInput input;

    private final Scheduler scheduler;
    private final GameSession session;
    private final Agreement agreement;
    private final Viewer viewer;

    GameView(
            Host host,
            FramePresenter.Shared shared,
            Agreement agreement,
            OptionalInt remote,
            Viewport viewport,
            GameDisplay display) {
        this.agreement = agreement;
        scheduler = shared.scheduler();
        session = shared.session();
        viewer = new Viewer(session, remote);
        drawer = new BoardDrawer(host, session.match().ruleset(), viewport, display);
        presenter = new FramePresenter(shared, viewer, drawer, display);
        input = new BoardInput(host, scheduler, session, presenter, drawer, shared.held());
    }

    /** Where the board's clicks and keys go. */
    public SceneInput input() {
        return input;
    }

    public void setViewport(Viewport viewport) {
        scheduler.run(() -> {
            drawer.setViewport(viewport);
            presenter.refresh(0);
        });
    }

    /** Whether every move stops at each step that has something to say. */
    public void setStepwise(boolean wanted) {
        scheduler.run(() -> presenter.setStepwise(wanted));
    }

    /** Shows the rest of the present move step by step, or else runs it through. */
    public void stepThrough(boolean wanted) {
        scheduler.run(() -> presenter.stepThrough(wanted));
    }

    /** Goes on from a summary, or to the next step. */
    public void proceed() {
        scheduler.run(presenter::proceed);
    }

    /** The person whom a covered game waits for has the device. */
    public void uncover() {
        scheduler.run(presenter::uncover);
    }

    public void flip() {
        scheduler.run(() -> {
            drawer.flip();
            presenter.refresh(0);
        });
    }

    public void resign() {
        asPlayer(session::resign);
    }

    public void propose(Proposal.Kind kind) {
        asPlayer(seat -> agreement.propose(kind, seat));
    }

    /** Answers the open proposal. */
    public void answer(boolean yes) {
        asPlayer(seat -> agreement.answer(seat, yes));
    }

    /** Acts for the viewer's seat: the one that is to move if there are several, and none for a watcher. */
    private void asPlayer(IntConsumer action) {
        scheduler.run(() -> IntStream.concat(
                        IntStream.of(session.match().status().turn()),
                        IntStream.range(0, session.game().players().size()))
                .filter(viewer::plays)
                .findFirst()
                .ifPresent(action));
    }
}
