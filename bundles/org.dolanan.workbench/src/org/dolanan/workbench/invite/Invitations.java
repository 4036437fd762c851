package org.dolanan.workbench.invite;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.dolanan.api.text.Text;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.text.Words;
import org.dolanan.web.Invitation;
import org.dolanan.web.Network;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.canvas.UiListeners;
import org.dolanan.workbench.play.BoardPart;
import org.dolanan.workbench.play.GameTabs;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;

/** The open invitations, each of which belongs to a board and ends with it. UI thread only. */
public final class Invitations {
    private final Theme theme;
    private final UiJobs jobs;
    private final UiListeners listeners = new UiListeners();
    private final Map<BoardPart, Invitation> open = new HashMap<>();

    /** Invites a friend to the game in front, or shows its links again. */
    public static final class Invite {
        @CanExecute
        public boolean canExecute(GameTabs tabs) {
            return tabs.snapshot()
                    .filter(now -> !now.game().ruleset().isRealTime()
                            && now.standing().lesson().isEmpty())
                    .isPresent();
        }

        @Execute
        public void execute(Shell shell, GameTabs tabs, Invitations invitations) {
            tabs.active().ifPresent(board -> invitations.show(shell, board));
        }
    }

    public Invitations(Theme theme, UiJobs jobs, GameTabs tabs) {
        this.theme = theme;
        this.jobs = jobs;
        tabs.onReplaced((old, next) -> {
            if (next.snapshot().game().hasGuests()) {
                Optional.ofNullable(open.remove(old)).ifPresent(invitation -> attach(next, invitation));
            }
        });
    }

    private void show(Shell shell, BoardPart board) {
        if (!open.containsKey(board)) {
            new InviteDialog(shell, board.snapshot(), (seats, network) -> invite(board, seats, network)).open();
        }
        Invitation invitation = open.get(board);
        if (invitation != null
                && new LinksDialog(shell, theme, invitation, listeners).open() == LinksDialog.CLOSE_INVITATION) {
            List.copyOf(open.keySet()).stream()
                    .filter(each -> open.get(each) == invitation)
                    .forEach(this::close);
        }
    }

    private void invite(BoardPart board, List<Integer> seats, Network network) {
        GameInProgress game = board.snapshot().game();
        Invitation invitation = new Invitation(
                game.ruleset(),
                seats,
                new InetSocketAddress(network.address(), 0),
                () -> jobs.onUi(this::showPresence));
        List<String> players = new ArrayList<>(game.players());
        seats.forEach(seat -> players.set(seat, GameInProgress.GUEST));
        board.live().tell(session -> session.goTo(session.match().length()));
        board.live().setMode(GameSession.Mode.PLAY);
        board.live().setPlayers(players, game.names());
        attach(board, invitation);
    }

    private void attach(BoardPart board, Invitation invitation) {
        open.put(board, invitation);
        invitation.follow(board.live());
        board.live().setVisible(true);
        board.canvas()
                .control()
                .addListener(
                        SWT.Dispose,
                        event -> Optional.ofNullable(open.remove(board)).ifPresent(Invitation::close));
        showPresence();
    }

    /** The guests' seats stay in the game, for people at this screen. */
    private void close(BoardPart board) {
        Objects.requireNonNull(open.remove(board)).close();
        board.live()
                .setPlayers(
                        board.snapshot().game().storedPlayers(),
                        board.snapshot().game().names());
        board.setPresence(Text.empty());
    }

    private void showPresence() {
        open.forEach((board, invitation) -> board.setPresence(presence(invitation)));
        listeners.tell();
    }

    static Text presence(Invitation invitation) {
        List<Integer> seats = invitation.seats();
        return Text.join(
                " ",
                seats.stream()
                        .map(seat -> Words.of(
                                (invitation.isPresent(seat) ? "here" : "away") + (seats.size() > 1 ? ".seat" : ""),
                                seat + 1))
                        .toList());
    }
}
