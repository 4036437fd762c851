package org.dolanan.core.catalog;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.dolanan.core.fault.Guard;
import org.dolanan.core.variant.Problem;

/** The current {@link Catalog}, made anew when bundles come and go or the user's variant files change. */
public final class LiveCatalog implements Closeable {
    /** The folder is polled because watch services miss changes on network drives, and lag by seconds on macOS. */
    private static final long POLL_MILLIS = 400;

    private final Contributions contributions;
    private final Path folder;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Guard.daemons("Dolanan catalogue"));
    private final AtomicBoolean pending = new AtomicBoolean();
    private final Closeable following;
    private volatile Catalog current;
    private String folderStamp = "";

    public LiveCatalog(Contributions contributions, Path variantsFolder) {
        this.contributions = contributions;
        this.folder = variantsFolder;
        synchronized (this) {
            following = contributions.follow(this::refreshSoon);
            current = read();
        }
        thread.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    public Catalog current() {
        return current;
    }

    /** Calls the listener, on the catalogue's own thread, after each change. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    private void refreshSoon() {
        if (!thread.isShutdown() && !pending.getAndSet(true)) {
            thread.execute(this::refresh);
        }
    }

    private synchronized void poll() {
        if (!stamp().equals(folderStamp)) {
            refreshSoon();
        }
    }

    private synchronized void refresh() {
        pending.set(false);
        current = read();
        listeners.forEach(Runnable::run);
    }

    private Catalog read() {
        folderStamp = stamp();
        List<Problem> problems = new ArrayList<>();
        List<Declaration> declarations = contributions.read(problems);
        return new Catalog(declarations, LooseVariants.in(folder), problems);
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
        following.close();
        thread.shutdownNow();
    }
}
