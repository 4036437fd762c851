package org.dolanan.testkit;

import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.text.Text;

/** A {@link PlayerContext} for tests: it is never cancelled, and nobody watches its progress. */
public final class PlainContext implements PlayerContext {
    private final Path cacheFolder;

    public PlainContext(Path cacheFolder) {
        this.cacheFolder = cacheFolder;
    }

    @Override
    public int threads() {
        return Runtime.getRuntime().availableProcessors();
    }

    @Override
    public ExecutorService executor() {
        return ForkJoinPool.commonPool();
    }

    @Override
    public Path cacheFolder() {
        return cacheFolder;
    }

    @Override
    public void progress(Text task, double fraction) {
        // A test has no progress bar.
    }

    @Override
    public boolean isCancelled() {
        return false;
    }
}
