package org.dolanan.cli;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.player.Computer;
import org.dolanan.core.player.ComputerSpec;
import org.dolanan.core.player.Effort;
import org.dolanan.core.present.MoveLine;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.session.MovePlayed;
import org.dolanan.core.session.Scheduler;
import org.dolanan.core.session.SessionListener;
import org.dolanan.core.text.Words;

/** A session in the terminal: computers think, and people type. */
final class TerminalGame implements SessionListener, AutoCloseable {
    private static final int MOVES_LISTED = 40;

    private final Terminal terminal;
    private final GameSession session;
    private final List<Text> names;
    private final Map<Integer, Computer> computers = new HashMap<>();
    private final Set<String> faultsTold = new HashSet<>();
    private volatile GameInProgress latest;
    private int maxMoves;

    TerminalGame(Host host, Terminal terminal, GameInProgress game, Optional<Effort> effort) {
        this.terminal = terminal;
        latest = game;
        names = ComputerSpec.names(game, host.catalog());
        for (int seat = 0; seat < names.size(); seat++) {
            if (!game.isHuman(seat)) {
                ComputerSpec spec = ComputerSpec.named(game.players().get(seat), host.catalog(), game.ruleset());
                computers.put(
                        seat,
                        new Computer(
                                effort.map(spec::with).orElse(spec), host, new TerminalProgress(terminal)::progress));
            }
        }
        session = new GameSession(game, Scheduler.IMMEDIATE, now -> now.awaitsPerson() ? this::ask : this::think);
        session.addListener(this);
    }

    /** Plays until the game ends, a person stops, or it has this many moves. */
    void play(int most) {
        maxMoves = most;
        session.setRunning(session.match().played() < most);
    }

    /** The game after its last whole move. Any thread may ask. */
    GameInProgress latest() {
        return latest;
    }

    private void think(Match match, Consumer<Object> reply) {
        Computer.Answer answer =
                Objects.requireNonNull(computers.get(match.status().turn())).move(match);
        answer.fault()
                .filter(fault -> faultsTold.add(fault.getMessage()))
                .ifPresent(fault -> terminal.warn(Words.of("play.replaced", fault.reason())));
        reply.accept(answer.moves().get(0));
    }

    private void ask(Match match, Consumer<Object> reply) {
        int turn = match.status().turn();
        List<String> legal = match.legalMoves();
        String choices = String.join(" ", legal.subList(0, Math.min(MOVES_LISTED, legal.size())))
                + (legal.size() > MOVES_LISTED ? " …" : "");
        terminal.warn(Text.literal("\n" + match.rules().formatPosition(match.disguised(turn))));
        Optional<Object> move = Optional.empty();
        while (move.isEmpty()) {
            terminal.warn(Words.of("play.prompt", names.get(turn), choices));
            String line = terminal.readLine().orElse("quit");
            if (line.equals("quit")) {
                return;
            }
            try {
                move = Optional.of(match.rules().legalMove(match.state(), line));
            } catch (BadInputException e) {
                terminal.warn(e.reason());
            }
        }
        reply.accept(move.get());
    }

    @Override
    public void movePlayed(MovePlayed played) {
        latest = session.game();
        if (computers.size() < names.size()) {
            MoveLine line = MoveLine.of(played, latest.hasOnePerson() ? latest.firstPerson() : -1);
            terminal.warn(Words.of("play.moved", line.number(), names.get(line.seat()), line.text()));
        }
        session.setRunning(played.after().played() < maxMoves);
    }

    @Override
    public void close() {
        computers.values().forEach(Computer::close);
    }
}
