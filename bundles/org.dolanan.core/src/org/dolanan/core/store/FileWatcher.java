package org.dolanan.core.store;

import java.io.Closeable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dolanan.core.fault.Guard;
import org.jspecify.annotations.Nullable;

/**
 * Notices changes to files, for the whole process, on one thread. It looks five times a second, because the system's
 * watch services miss changes on network drives, and lag by seconds on macOS.
 */
public final class FileWatcher implements Closeable {
    private static final long POLL_MILLIS = 200;

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Guard.daemons("Dolanan file watcher"));
    private final List<Runnable> looks = new CopyOnWriteArrayList<>();
    private final Log log;

    public FileWatcher(Log log) {
        this.log = log;
        // One timer serves all, because waking the thread costs an idle window more than looking does.
        thread.scheduleWithFixedDelay(
                () -> looks.forEach(thread::execute), POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** The files in a folder, if there is one. */
    public static List<Path> filesIn(Path folder) {
        return Stream.ofNullable(folder.toFile().list())
                .flatMap(Arrays::stream)
                .sorted()
                .map(folder::resolve)
                .toList();
    }

    /** Differs whenever one of the files comes, goes or changes. */
    public static List<String> stamp(Collection<Path> files) {
        return files.stream()
                .map(Path::toFile)
                .map(file -> file + "/" + file.lastModified() + "/" + file.length())
                .toList();
    }

    /** Calls back soon, and then after each change among some files, until the result is cancelled. */
    public Future<?> watch(Supplier<Collection<Path>> files, Runnable changed) {
        AtomicReference<@Nullable List<String>> seen = new AtomicReference<>();
        CompletableFuture<Void> cancelled = new CompletableFuture<>();
        Runnable look = () -> {
            try {
                List<String> stamp = stamp(files.get());
                if (!cancelled.isDone() && !stamp.equals(seen.getAndSet(stamp))) {
                    changed.run();
                }
            } catch (RuntimeException e) {
                log.write("A change to a file could not be taken up", e);
            }
        };
        looks.add(look);
        cancelled.whenComplete((nothing, cause) -> looks.remove(look));
        return cancelled;
    }

    /** Runs a task once no callback is running. */
    public void execute(Runnable task) {
        thread.execute(task);
    }

    @Override
    public void close() {
        thread.shutdown();
    }
}
