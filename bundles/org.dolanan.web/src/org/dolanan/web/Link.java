package org.dolanan.web;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dolanan.api.text.Text;
import org.dolanan.core.match.Match;
import org.dolanan.core.present.Frame;
import org.dolanan.core.present.GameDisplay;
import org.dolanan.core.present.GameView;
import org.dolanan.core.present.LiveGame;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.present.Viewport;
import org.dolanan.core.session.Proposal;
import org.dolanan.core.text.Words;
import org.dolanan.testkit.TablePalette;

/** One link of an invitation: a seat, or the right to watch. It shows the game to the browsers that hold it, and takes their input. */
final class Link {
    private static final int TOKEN_BYTES = 20;
    private static final int MOST_STREAMS = 4;
    private static final int MOST_WATCHERS = 16;
    private static final int LONGEST_SIDE = 4000;

    /** A browser answers each heartbeat, so one that has been silent for this long has gone. */
    private static final Duration SILENCE = EventStream.HEARTBEAT.multipliedBy(3);

    private final int seat;
    private final String token;
    private final Runnable presenceChanged;
    private final RateLimit rate = new RateLimit(System::nanoTime);
    private final Deque<EventStream> streams = new ArrayDeque<>();
    private Optional<LiveGame> game = Optional.empty();
    private Optional<GameView> view = Optional.empty();
    private Optional<Frame> frame = Optional.empty();
    private Optional<Snapshot> snapshot = Optional.empty();
    private Viewport viewport = new Viewport(800, 600, TablePalette.LIGHT, 1);
    private long heard;
    private boolean present;

    /** @param seat or {@link Match#NOBODY} for watching */
    Link(int seat, Runnable presenceChanged) {
        this.seat = seat;
        this.presenceChanged = presenceChanged;
        byte[] secret = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(secret);
        token = HexFormat.of().formatHex(secret);
    }

    int seat() {
        return seat;
    }

    String token() {
        return token;
    }

    RateLimit rate() {
        return rate;
    }

    /** The comparison takes the same time however much of a guess is right. */
    boolean opensWith(String guess) {
        return MessageDigest.isEqual(token.getBytes(StandardCharsets.UTF_8), guess.getBytes(StandardCharsets.UTF_8));
    }

    synchronized boolean isPresent() {
        return present;
    }

    /** Shows another game from now on, or none. */
    synchronized void follow(Optional<LiveGame> next) {
        game.ifPresent(old -> view.ifPresent(old::removeView));
        game = next;
        view = Optional.empty();
        next.ifPresent(live -> live.addView(seat, viewport, new Display(live), opened -> opened(live, opened)));
        if (next.isEmpty()) {
            streams.forEach(stream -> stream.end("closed"));
        }
    }

    private synchronized void opened(LiveGame live, GameView opened) {
        if (game.equals(Optional.of(live))) {
            view = Optional.of(opened);
        } else {
            live.removeView(opened);
        }
    }

    /** Sends the game to one browser, until that goes. Beyond the limit the oldest gives way, so a reload always works. */
    void stream(EventStream stream) {
        synchronized (this) {
            streams.add(stream);
            if (streams.size() > (seat == Match.NOBODY ? MOST_WATCHERS : MOST_STREAMS)) {
                streams.remove().end("displaced");
            }
            frame.ifPresent(stream::show);
            snapshot.ifPresent(stream::changed);
            heard = System.nanoTime();
        }
        checkPresence();
        try {
            stream.run(seat, this::checkPresence);
        } finally {
            synchronized (this) {
                streams.remove(stream);
            }
            checkPresence();
        }
    }

    /** Whether any browser is still being sent something. */
    synchronized boolean isStreaming() {
        return !streams.isEmpty();
    }

    private void checkPresence() {
        synchronized (this) {
            if (present == (!streams.isEmpty() && System.nanoTime() - heard < SILENCE.toNanos())) {
                return;
            }
            present = !present;
        }
        presenceChanged.run();
    }

    /** Does what a page asks, in words with spaces between, and answers whether that was allowed. */
    synchronized boolean act(String request) {
        String[] words = request.split(" ", 2);
        String argument = words.length > 1 ? words[1] : "";
        heard = System.nanoTime();
        if (words[0].equals("size") && argument.matches("[1-9]\\d{1,3} [1-9]\\d{1,3}")) {
            int[] size = Stream.of(argument.split(" "))
                    .mapToInt(side -> Math.min(LONGEST_SIDE, Integer.parseInt(side)))
                    .toArray();
            viewport = new Viewport(size[0], size[1], viewport.palette(), viewport.speed());
            view.ifPresent(open -> open.setViewport(viewport));
            return true;
        }
        return words[0].equals("here")
                || seat != Match.NOBODY && view.isPresent() && play(view.get(), words[0], argument);
    }

    private boolean play(GameView open, String verb, String argument) {
        if (!argument.matches("([\\w.*+-]|%\\p{XDigit}{2}){0,300}")) {
            return false;
        }
        String key = URLDecoder.decode(argument, StandardCharsets.UTF_8);
        switch (verb) {
            case "choose" -> open.input().activate(key);
            case "hover" -> open.input().hover(isShown(key) ? key : "");
            case "key" -> open.input().keyDown(key);
            case "go-on" -> open.proceed();
            case "resign" -> open.resign();
            case "undo" -> open.propose(Proposal.Kind.UNDO);
            case "rematch" -> open.propose(Proposal.Kind.REMATCH);
            case "agree", "refuse", "withdraw" -> open.answer(verb.equals("agree"));
            default -> {
                return false;
            }
        }
        return true;
    }

    /** A renderer may take the hovered key for one of its own. */
    private boolean isShown(String key) {
        return frame.stream()
                .flatMap(last -> last.scene().allNodes().stream())
                .anyMatch(node -> node.key().equals(key) && node.action().isPresent());
    }

    /** It passes on nothing once the link follows another game. */
    private final class Display implements GameDisplay {
        private final LiveGame live;

        Display(LiveGame live) {
            this.live = live;
        }

        private void pass(Runnable keep, Consumer<EventStream> send) {
            synchronized (Link.this) {
                if (game.equals(Optional.of(live))) {
                    keep.run();
                    streams.forEach(send);
                }
            }
        }

        @Override
        public void show(Frame next) {
            pass(() -> frame = Optional.of(next), stream -> stream.show(next));
        }

        @Override
        public void changed(Snapshot now) {
            pass(() -> snapshot = Optional.of(now), stream -> stream.changed(now));
        }

        @Override
        public void remark(Text words) {
            pass(() -> {}, stream -> stream.remark(words));
        }

        /** The details name the host's files. */
        @Override
        public void trouble(Text words) {
            remark(Words.of("trouble"));
        }
    }
}
