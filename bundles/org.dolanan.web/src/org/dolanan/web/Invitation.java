package org.dolanan.web;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.match.Match;
import org.dolanan.core.present.LiveGame;
import org.dolanan.core.store.Failures;
import org.dolanan.core.text.Words;

/** Links to a game: one for each guest's seat, and one that only watches. Something listens only while this is open. */
public final class Invitation implements AutoCloseable {
    private static final Duration FAREWELL = Duration.ofMillis(300);
    private static final Duration POLL = Duration.ofMillis(10);

    private final List<Link> links;
    private final GuestServer server;
    private final InetAddress address;

    /**
     * Starts to listen.
     *
     * @param presenceChanged called on any thread when a guest comes or goes
     * @throws BadInputException if the game runs against the clock, or nothing can listen there
     */
    public Invitation(Ruleset ruleset, List<Integer> seats, InetSocketAddress where, Runnable presenceChanged) {
        if (ruleset.isRealTime()) {
            throw new BadInputException(Words.of("live", ruleset.title()));
        }
        links = Stream.concat(seats.stream(), Stream.of(Match.NOBODY))
                .map(seat -> new Link(seat, presenceChanged))
                .toList();
        address = where.getAddress().isAnyLocalAddress() ? Network.all().get(0).address() : where.getAddress();
        try {
            server = new GuestServer(where, links);
        } catch (IOException e) {
            throw new BadInputException(Words.of("listen", where.getHostString(), where.getPort(), Failures.reason(e)));
        }
    }

    /** What whoever invites should know. */
    public static Text caution() {
        return Words.of("caution");
    }

    public List<Integer> seats() {
        return links.stream()
                .map(Link::seat)
                .filter(seat -> seat != Match.NOBODY)
                .toList();
    }

    /** The link of a seat, or for {@link Match#NOBODY} the one that watches. */
    public URI link(int seat) {
        try {
            return new URI("http", null, address.getHostAddress(), server.port(), "/" + of(seat).token(), null, null);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public boolean isPresent(int seat) {
        return of(seat).isPresent();
    }

    private Link of(int seat) {
        return links.stream().filter(link -> link.seat() == seat).findFirst().orElseThrow();
    }

    /** Leads the links to a game, or to its rematch. Their seats must be {@linkplain GameInProgress#GUEST guests'} there. */
    public void follow(LiveGame game) {
        links.forEach(link -> link.follow(Optional.of(game)));
    }

    /** Tells the guests, and stops listening. */
    @Override
    public void close() {
        links.forEach(link -> link.follow(Optional.empty()));
        long deadline = System.nanoTime() + FAREWELL.toNanos();
        while (links.stream().anyMatch(Link::isStreaming) && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(POLL.toNanos());
        }
        server.close();
    }
}
