package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;

/** A running workbench on a screen of its own, read through the probe and driven by real input. */
final class Workbench implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("dolanan.patience", 60));

    /** Something on screen, as a screen reader would find it. */
    record Thing(String role, int x, int y, int width, int height, boolean focused, String label) {
        boolean holds(Thing other) {
            return other.x >= x
                    && other.y >= y
                    && other.x + other.width <= x + width
                    && other.y + other.height <= y + height;
        }

        String[] center() {
            return new String[] {Integer.toString(x + width / 2), Integer.toString(y + height / 2)};
        }
    }

    final Screen screen = new Screen();

    final long began = System.nanoTime();
    private final Product product;
    private final Path socket;
    private final Path output;
    private final Process process;
    private boolean faultsExpected;

    // Tests kill their windows, and only one that ends in good order writes the class-data archive for the others.
    static {
        try (Workbench first = new Workbench(new Product(Installation.AROUND.resolve("first")), "open", "dakon")) {
            first.awaitBoard();
            first.quit();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    Workbench(Product product, String... arguments) throws IOException {
        this(product, product.home().resolve("probe"), arguments);
    }

    Workbench(Product product, Path socket, String... arguments) throws IOException {
        this.product = product;
        this.socket = socket;
        output = product.home().resolve("output.txt");
        ProcessBuilder builder = screen.on(product.command(arguments));
        builder.environment()
                .put(
                        "DOLANAN_JAVA_OPTIONS",
                        product.options() + " -Ddolanan.probe=" + socket
                                + " -Dorg.eclipse.swt.graphics.Resource.reportNonDisposed=true");
        process = builder.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
    }

    /** Plug-ins will fail in this window, and the product's log will say how. */
    Workbench expectingFaults() {
        faultsExpected = true;
        return this;
    }

    Process process() {
        return process;
    }

    /** The last of the things that match, which is in the dialog if one is open. */
    Thing last(String pattern) {
        await(pattern);
        List<Thing> found = all(pattern);
        return found.get(found.size() - 1);
    }

    /** Drags a file from a small window of the probe's onto the workbench. */
    void drop(Path file) {
        Thing target = await("window Dolanan");
        ask("offer " + file);
        point(await("label Drag me"));
        screen.xdotool("mousedown", "1");
        until("the drop", () -> {
            for (int wiggle = 0; wiggle < 8; wiggle++) {
                screen.xdotool("mousemove", Integer.toString(target.x() + 40 + wiggle * 60), target.center()[1]);
                pause(40);
            }
            return shows("label Dragging");
        });
        pause(300);
        screen.xdotool("mouseup", "1");
    }

    long pid() {
        return process.pid();
    }

    /** The probe's answer, or nothing while it is not there yet. */
    String ask(String question) {
        try (SocketChannel channel = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
            channel.write(StandardCharsets.UTF_8.encode(question + "\n"));
            return new String(Channels.newInputStream(channel).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException notYet) {
            return "";
        }
    }

    List<Thing> things() {
        return ask("read")
                .lines()
                .map(line -> line.split("\t", -1))
                .map(f -> new Thing(
                        f[0],
                        Integer.parseInt(f[1]),
                        Integer.parseInt(f[2]),
                        Integer.parseInt(f[3]),
                        Integer.parseInt(f[4]),
                        Boolean.parseBoolean(f[5]),
                        f[6]))
                .toList();
    }

    /** The things whose role and label, with a space between, match a pattern from their start. */
    List<Thing> all(String pattern) {
        Pattern wanted = Pattern.compile(pattern);
        return things().stream()
                .filter(thing ->
                        wanted.matcher(thing.role() + " " + thing.label()).lookingAt())
                .toList();
    }

    boolean shows(String pattern) {
        return !all(pattern).isEmpty();
    }

    Thing await(String pattern) {
        List<Thing> found = new ArrayList<>();
        until(pattern, () -> found.addAll(all(pattern)));
        return found.get(0);
    }

    /** The field of a form that follows a label. */
    Thing field(String label) {
        await("label " + label + "$");
        return things().stream()
                .dropWhile(thing -> !thing.label().equals(label))
                .filter(thing -> thing.role().equals("field"))
                .findFirst()
                .orElseThrow();
    }

    /** Waits until a board has the keyboard and shows its game. Before that it has no keys to take. */
    void awaitBoard() {
        until(
                "a drawn board with the focus",
                () -> all("canvas .* board$").stream()
                        .filter(Thing::focused)
                        .anyMatch(board -> all("(label|button) ").stream().anyMatch(board::holds)));
    }

    void until(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (!process.isAlive() || System.nanoTime() > deadline) {
                String shown = ask("read");
                if (shown.contains("Internal Error")) {
                    // e4 logs the error only when its dialog is closed.
                    screen.xdotool("key", "Return");
                    pause(2000);
                }
                throw new AssertionError("Never saw " + what + ". On screen:\n" + shown + logs());
            }
            pause(30);
        }
    }

    static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    void point(Thing thing) {
        screen.xdotool("mousemove", thing.center()[0], thing.center()[1]);
    }

    void click(Thing thing) {
        screen.xdotool("mousemove", thing.center()[0], thing.center()[1], "click", "1");
    }

    void click(String pattern) {
        click(await(pattern));
    }

    void press(String... keys) {
        awaitFocus();
        for (String key : keys) {
            screen.xdotool("key", key);
        }
    }

    /** Opens a drop-down list with a click, moves in it with one key, and takes that entry. */
    void pick(Thing opener, String key) {
        awaitFocus();
        click(opener);
        until("a list that has taken the keyboard", () -> ask("focus").equals("false"));
        screen.xdotool("key", key, "key", "Return");
    }

    /** A key is lost if it is pressed while the window manager passes the keyboard from one window to another. */
    private void awaitFocus() {
        until("a control with the keyboard", () -> ask("focus").equals("true"));
    }

    void type(String text) {
        awaitFocus();
        screen.xdotool("type", "--delay", "8", text);
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Quits as a user would, and gives the exit code. */
    int quit() throws InterruptedException {
        press("ctrl+q");
        return exitCode();
    }

    int exitCode() throws InterruptedException {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
        return process.exitValue();
    }

    private String logs() {
        StringBuilder all = new StringBuilder();
        for (Path file : List.of(
                output,
                product.home().resolve("logs/dolanan.log"),
                product.home().resolve("logs/eclipse.log"))) {
            try {
                all.append(
                        Files.exists(file) && !(faultsExpected && file.endsWith("dolanan.log"))
                                ? Files.readString(file)
                                : "");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return all.toString();
    }

    /**
     * Ends the process, and fails if it logged a stack trace, which includes any SWT resource that it leaked, or a
     * critical of GTK's. The one exception is what GTK's own file chooser prints at Ctrl+L.
     */
    @Override
    public void close() {
        kill();
        screen.close();
        assertThat(logs()).doesNotContain("\tat ").doesNotContainPattern("Gtk-CRITICAL(?!.*WIDGET_REALIZED_FOR_EVENT)");
    }
}
