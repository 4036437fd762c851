package org.dolanan.workbench.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.present.Standing;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.session.Proposal;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.SceneWidgets;
import org.dolanan.workbench.canvas.Theme;
import org.eclipse.swt.graphics.Point;

/**
 * The line under a board: the one thing most worth saying about the game, and what can be done about it. It always has the
 * same height, so that the board never moves.
 *
 * @param urgent whether the first button is the way on, and takes the keyboard
 */
record Footer(Text words, List<OverlayButton> buttons, boolean urgent) {
    static final int HEIGHT = 50;

    static Footer saying(Text words, OverlayButton... buttons) {
        return new Footer(words, List.of(buttons), false);
    }

    static Footer asking(Text words, OverlayButton... buttons) {
        return new Footer(words, List.of(buttons), true);
    }

    /** What the game itself calls for, if anything. The picture has settled unless a move is being shown. */
    static Optional<Footer> of(Snapshot now, boolean settled) {
        Standing standing = now.standing();
        if (standing.proposal().isPresent()) {
            Proposal proposal = standing.proposal().get();
            return Optional.of(
                    proposal.waiting().stream().anyMatch(now.game()::isHuman)
                            ? saying(
                                    Words.of(
                                            "proposal." + proposal.kind(),
                                            now.names().get(proposal.from())),
                                    OverlayButton.AGREE,
                                    OverlayButton.REFUSE)
                            : saying(Words.of("proposal.waiting"), OverlayButton.WITHDRAW));
        }
        if (now.playback().hold().isPresent()) {
            return Optional.of(
                    asking(now.playback().hold().get().caption(), OverlayButton.NEXT_STEP, OverlayButton.RUN_THROUGH));
        }
        if (now.playback().isLong()) {
            return Optional.of(saying(Words.of("long"), OverlayButton.STEP_THROUGH));
        }
        if (now.isInPast() && standing.lesson().isEmpty()) {
            Text where = now.game().ruleset().isRealTime()
                    ? Plates.stopwatch(now.game().elapsed())
                    : Words.of("past", now.match().played(), now.match().length());
            return Optional.of(new Footer(
                    where, List.of(OverlayButton.PLAY_ON, OverlayButton.LATEST), !now.awaitsPerson() || now.paused()));
        }
        if (standing.decided().isPresent() && now.mode() == GameSession.Mode.PLAY) {
            int seat = standing.decided().getAsInt();
            boolean you = now.game().hasOnePerson() && now.game().isHuman(seat);
            return Optional.of(
                    settled
                            ? saying(
                                    Words.of(
                                            you ? "decided.you" : "decided",
                                            now.names().get(seat)),
                                    OverlayButton.FINISH)
                            : saying(Text.empty()));
        }
        return Optional.empty();
    }

    /** The buttons keep their size, and the words get the rest. */
    List<Node> nodes(Overlays overlays) {
        Theme theme = overlays.theme();
        Point area = overlays.area();
        double y = area.y - HEIGHT / 2.0;
        double right = area.x - 10;
        List<Node> nodes = new ArrayList<>();
        for (int i = buttons.size() - 1; i >= 0; i--) {
            int width = theme.painter()
                            .width(
                                    buttons.get(i).label(),
                                    TextStyle.of(15, Color.BLACK).bold())
                    + 32;
            nodes.add(
                    0,
                    overlays.button(buttons.get(i), width, urgent && i == 0)
                            .scaled(0.86)
                            .at(right - width * 0.43, y));
            right -= width * 0.86 + 8;
        }
        if (!words.isEmpty()) {
            nodes.add(
                    0,
                    Node.text(
                                    words,
                                    TextStyle.of(13, theme.palette().ink())
                                            .aligned(TextStyle.Align.START)
                                            .within(Math.max(40, right - 20), 2))
                            .labelled(words)
                            .at(14, y));
        }
        if (!nodes.isEmpty()) {
            nodes.add(0, SceneWidgets.box(0, area.y - HEIGHT, area.x, HEIGHT, 0, Color.BLACK.withAlpha(0.3)));
        }
        return nodes;
    }
}
