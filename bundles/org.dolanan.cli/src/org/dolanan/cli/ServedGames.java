package org.dolanan.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dolanan.api.rules.Status;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.NewGames;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.present.Frame;
import org.dolanan.core.present.GameDisplay;
import org.dolanan.core.present.LiveGame;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.present.Viewport;
import org.dolanan.core.session.ThreadScheduler;
import org.dolanan.core.text.Words;
import org.dolanan.testkit.TablePalette;
import org.dolanan.web.Invitation;

/** The games of one {@code serve}: the first, and each rematch. It reports them to the terminal, and shows no board. */
final class ServedGames implements GameDisplay, AutoCloseable {
    private final Host host;
    private final Terminal terminal;
    private final boolean json;
    private final Optional<Path> save;
    private final Semaphore rematches = new Semaphore(0);
    private final Set<Integer> present = new HashSet<>();
    private volatile Optional<Invitation> invitation = Optional.empty();
    private volatile Optional<LiveGame> live = Optional.empty();
    private volatile boolean reported;

    ServedGames(Host host, Terminal terminal, boolean json, Optional<Path> save) {
        this.host = host;
        this.terminal = terminal;
        this.json = json;
        this.save = save;
    }

    /** @throws BadInputException if the game cannot be saved */
    void begin(GameInProgress game, Invitation links) {
        Path file = save.map(named -> live.isEmpty() ? named : beside(named))
                .orElseGet(() -> host.autosaves().fresh(game.ruleset().variant(), List.of()));
        host.save(game, file);
        close();
        reported = false;
        invitation = Optional.of(links);
        LiveGame next = new LiveGame(
                host, new ThreadScheduler(), game, file, new Viewport(800, 600, TablePalette.LIGHT, 0), this);
        live = Optional.of(next);
        links.follow(next);
        next.setVisible(true);
    }

    /** A rematch overwrites nothing: it is {@code game-2.dolanan}, and so on. */
    private static Path beside(Path first) {
        return Stream.iterate(2, number -> number + 1)
                .map(number -> first.resolveSibling(
                        String.valueOf(first.getFileName()).replaceFirst("(\\.[^.]*)?$", "-" + number + "$1")))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
    }

    /** Starts rematches until the process is stopped. */
    void run() throws InterruptedException {
        while (true) {
            rematches.acquire();
            begin(
                    new NewGames(host).again(live.orElseThrow().current(), Match.freshSeed(), ""),
                    invitation.orElseThrow());
            rematches.drainPermits();
        }
    }

    synchronized void presenceChanged() {
        invitation.ifPresent(links -> links.seats().stream()
                .filter(seat -> links.isPresent(seat) ? present.add(seat) : present.remove(seat))
                .forEach(seat ->
                        terminal.warn(Words.of(present.contains(seat) ? "serve.came" : "serve.went", seat + 1))));
    }

    @Override
    public void changed(Snapshot now) {
        Status status = now.match().status();
        if (status.isOver() && !reported) {
            reported = true;
            if (json) {
                terminal.json(new TreeMap<>(Map.of(
                        "winners",
                                status.winners().stream().map(seat -> seat + 1).toList(),
                        "scores",
                                IntStream.range(0, status.seats())
                                        .mapToObj(status::score)
                                        .toList())));
            } else {
                terminal.say(now.verdict());
            }
        }
    }

    @Override
    public void request(String what) {
        rematches.release();
    }

    @Override
    public void trouble(Text words) {
        terminal.warn(words);
    }

    @Override
    public void show(Frame frame) {
        // Only the guests see the board.
    }

    @Override
    public void remark(Text words) {
        // Remarks are for whoever moves.
    }

    @Override
    public void close() {
        live.ifPresent(LiveGame::close);
    }
}
