package org.dolanan.core.catalog;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.dolanan.core.fault.Guard;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.VariantFile;

/**
 * The current {@link Catalog}, made anew when bundles come and go or the user's variant files change. While a file that
 * was good is broken, its problems are listed and its last good version stays in the catalogue.
 */
public final class LiveCatalog implements Closeable {
    /** The folder is polled because watch services miss changes on network drives, and lag by seconds on macOS. */
    private static final long POLL_MILLIS = 300;

    private final Contributions contributions;
    private final Path folder;
    private final Guard guard;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Guard.daemons("Dolanan catalogue"));
    private final AtomicBoolean pending = new AtomicBoolean();
    private final Closeable following;
    private volatile Optional<Catalog> current = Optional.empty();
    private String folderStamp = "";
    private Map<Path, VariantFile> inUse = Map.of();

    public LiveCatalog(Contributions contributions, Path variantsFolder, Guard guard) {
        this.guard = guard;
        this.contributions = contributions;
        this.folder = variantsFolder;
        following = contributions.follow(this::refreshSoon);
        // The first reading takes a while, in which the window can start on another core.
        thread.execute(this::current);
        thread.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    public Catalog current() {
        return current.orElseGet(this::first);
    }

    private synchronized Catalog first() {
        Catalog catalog = current.orElseGet(this::read);
        current = Optional.of(catalog);
        return catalog;
    }

    /** Calls the listener after each change, on the thread that noticed it. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Reads everything again without waiting for the next poll. */
    public void refreshSoon() {
        if (!thread.isShutdown() && !pending.getAndSet(true)) {
            thread.execute(this::refreshIfPending);
        }
    }

    private synchronized void refreshIfPending() {
        if (pending.get()) {
            refresh();
        }
    }

    /** Makes a change to the bundles, so that no catalogue shows it half done. */
    public synchronized void change(Runnable change) {
        try {
            change.run();
        } finally {
            refresh();
        }
    }

    private synchronized void poll() {
        if (!stamp().equals(folderStamp)) {
            refreshSoon();
        }
    }

    private synchronized void refresh() {
        pending.set(false);
        current = Optional.of(read());
        listeners.forEach(Runnable::run);
    }

    private Catalog read() {
        folderStamp = stamp();
        List<Problem> problems = new ArrayList<>();
        List<Declaration> declarations = contributions.read(problems);
        Map<Path, VariantFile> onDisk = LooseVariants.in(folder);
        Catalog fresh = new Catalog(declarations, onDisk, problems);
        Map<Path, VariantFile> used = new TreeMap<>(onDisk);
        inUse.forEach((path, earlier) -> {
            VariantFile now = onDisk.get(path);
            List<Problem> broken = now == null || now.equals(earlier) ? List.of() : fresh.problems(path, now, guard);
            if (!broken.isEmpty() && fresh.problems(path, earlier, guard).isEmpty()) {
                used.put(path, earlier);
                problems.addAll(broken);
            }
        });
        inUse = used;
        return used.equals(onDisk) ? fresh : new Catalog(declarations, used, problems);
    }

    private String stamp() {
        File[] files = folder.toFile().listFiles();
        return files == null
                ? ""
                : Arrays.stream(files)
                        .map(file -> file.getName() + "/" + file.lastModified() + "/" + file.length())
                        .sorted()
                        .collect(Collectors.joining("/"));
    }

    @Override
    public void close() throws IOException {
        // The framework must not stop under the first reading.
        current();
        following.close();
        thread.shutdownNow();
    }
}
