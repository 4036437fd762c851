package org.dolanan.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.present.GameDisplay;
import org.dolanan.core.present.GameView;
import org.dolanan.core.present.LiveGame;
import org.dolanan.core.present.Viewport;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.session.Proposal;
import org.dolanan.testkit.TablePalette;
import org.junit.jupiter.api.Test;

/** Viewers elsewhere: what they may do, and what needs everyone's consent. */
class GuestsTest extends SessionFixture {
    private GameView join(int seat) {
        List<GameView> opened = new ArrayList<>();
        GameDisplay nothing = (GameDisplay) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {GameDisplay.class}, (proxy, method, arguments) -> null);
        live.addView(seat, new Viewport(800, 600, TablePalette.LIGHT, 0), nothing, opened::add);
        time.pass(0);
        return opened.get(0);
    }

    private void choose(GameView view, String move) {
        view.input().activate(move);
        time.pass(0);
    }

    @Test
    void eachViewerMovesOnlyForItsOwnSeat() {
        open("race", "human", GameInProgress.GUEST);
        GameView guest = join(1);
        GameView watcher = join(Match.NOBODY);
        choose(guest, "+3");
        choose(watcher, "+3");
        watcher.resign();
        click("+1");
        click("+3");
        choose(watcher, "+3");
        choose(guest, "+2");
        assertThat(moves()).containsExactly("+1", "+2");

        live.setPlayers(List.of("human", "human"), List.of());
        click("+1");
        choose(guest, "+2");
        assertThat(moves()).as("a seat that is no longer a guest's").hasSize(3);
    }

    @Test
    void theHostCannotGoBackAloneUntilTheGameIsOver() {
        open("race", "human", GameInProgress.GUEST);
        GameView guest = join(1);
        click("+1");
        choose(guest, "+2");
        tell(session -> session.goTo(0));
        live.setMode(GameSession.Mode.REPLAY);
        live.undo();
        live.view().answer(true);
        time.pass(1000);
        assertThat(moves()).hasSize(2);
        guest.answer(true);
        time.pass(0);
        assertThat(live.current().match().length()).isZero();

        click("+1");
        live.undo();
        time.pass(0);
        choose(guest, "+2");
        guest.answer(true);
        time.pass(0);
        assertThat(moves()).as("a move ends the question").hasSize(2);

        guest.resign();
        tell(session -> session.goTo(1));
        choose(guest, "+3");
        assertThat(moves()).as("looking back changes nothing").containsExactly("+1");
        tell(session -> session.goTo(2));
        guest.propose(Proposal.Kind.REMATCH);
        time.pass(0);
        assertThat(requests).isEmpty();
        live.view().answer(true);
        time.pass(0);
        assertThat(requests).containsExactly(LiveGame.REMATCH);
    }
}
