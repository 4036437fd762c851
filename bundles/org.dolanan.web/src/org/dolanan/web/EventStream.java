package org.dolanan.web;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.dolanan.api.text.Text;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.present.Frame;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.scene.SvgWriter;
import org.dolanan.core.text.Words;
import org.dolanan.testkit.TablePalette;
import org.jspecify.annotations.Nullable;

/**
 * Sends a game to one browser as server-sent events, on that request's own thread. Only the latest frame and state wait
 * to be sent, so a slow reader misses some and holds nobody up.
 */
final class EventStream {
    static final Duration HEARTBEAT = Duration.ofSeconds(3);

    /** How long a stream that was ended has to say so, before its connection is cut. */
    private static final long FAREWELL_MILLIS = 500;

    private static final Gson GSON = new Gson();

    private final OutputStream out;
    private final Locale locale;
    private final Thread thread = Thread.currentThread();
    private final SvgWriter.Definitions definitions = new SvgWriter.Definitions();
    private final AtomicReference<@Nullable Frame> frame = new AtomicReference<>();
    private final AtomicReference<@Nullable Snapshot> snapshot = new AtomicReference<>();
    private final AtomicReference<@Nullable Text> remark = new AtomicReference<>();
    private final Semaphore news = new Semaphore(0);
    private volatile String ending = "";
    private boolean finished;

    EventStream(OutputStream out, Locale locale) {
        this.out = out;
        this.locale = locale;
    }

    void show(Frame next) {
        frame.set(next);
        news.release();
    }

    void changed(Snapshot now) {
        snapshot.set(now);
        news.release();
    }

    void remark(Text words) {
        remark.set(words);
        news.release();
    }

    /** Tells the page why it ends, as one of the messages {@code ended.…}. */
    void end(String why) {
        ending = why;
        news.release();
        CompletableFuture.delayedExecutor(FAREWELL_MILLIS, TimeUnit.MILLISECONDS)
                .execute(this::cut);
    }

    private synchronized void cut() {
        if (!finished) {
            thread.interrupt();
        }
    }

    /** Returns when the browser has gone, or the stream was ended. */
    void run(int seat, Runnable heartbeat) {
        PageState state = new PageState(seat, locale);
        try {
            out.write("retry: 1000\n\n".getBytes(StandardCharsets.UTF_8));
            send("words", state.words());
            long due = System.nanoTime() + HEARTBEAT.toNanos();
            while (ending.isEmpty()) {
                sendNews(state);
                if (!news.tryAcquire(due - System.nanoTime(), TimeUnit.NANOSECONDS) || System.nanoTime() - due > 0) {
                    due = System.nanoTime() + HEARTBEAT.toNanos();
                    send("beat", Map.of());
                    heartbeat.run();
                }
                news.drainPermits();
            }
            send("ended", Map.of("text", Words.of("ended." + ending).in(locale)));
        } catch (IOException | InterruptedException | PluginFault gone) {
            // The page connects again by itself, and is then sent everything.
        } finally {
            synchronized (this) {
                finished = true;
            }
        }
    }

    private void sendNews(PageState state) throws IOException {
        Frame next = frame.getAndSet(null);
        if (next != null) {
            send("frame", fields(next));
        }
        Snapshot now = snapshot.getAndSet(null);
        if (now != null) {
            send("state", state.after(now));
        }
        Text words = remark.getAndSet(null);
        if (words != null) {
            send("remark", Map.of("text", words.in(locale)));
        }
    }

    private Map<String, Object> fields(Frame shown) {
        boolean afresh = definitions.renew();
        String svg = SvgWriter.interactive(shown.scene(), TablePalette.LIGHT.table(), locale, definitions);
        return Map.of(
                "afresh", afresh,
                "svg", svg,
                "figures", definitions.takeNew(),
                "millis", shown.millis(),
                "settled", shown.settledOn().isPresent(),
                "motions",
                        shown.motions().stream()
                                .map(motion -> List.of(
                                        SvgWriter.key(motion.from()),
                                        SvgWriter.key(motion.to()),
                                        motion.style().name()))
                                .toList(),
                "keys", shown.scene().keys().keySet(),
                "spoken", shown.spoken().in(locale));
    }

    private void send(String event, Map<String, ?> fields) throws IOException {
        out.write(("event: " + event + "\ndata: " + GSON.toJson(fields) + "\n\n").getBytes(StandardCharsets.UTF_8));
        out.flush();
    }
}
