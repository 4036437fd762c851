package org.dolanan.launcher;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;

/**
 * Equinox's storage for one process. Two processes must not share one, so each locks the first free area of a pool. An
 * area that was last used with other bundles is stale, and must be cleaned.
 */
final class FrameworkArea implements Closeable {
    private final Path folder;
    private final FileChannel lock;
    private final String stamp;
    private final boolean stale;

    private FrameworkArea(Path folder, FileChannel lock, String stamp) throws IOException {
        this.folder = folder;
        this.lock = lock;
        this.stamp = stamp;
        stale = !Files.exists(stampFile())
                || !Arrays.equals(Files.readAllBytes(stampFile()), stamp.getBytes(StandardCharsets.UTF_8));
        if (stale) {
            Files.deleteIfExists(stampFile());
        }
    }

    static FrameworkArea claim(Path pool, List<Path> bundles) throws IOException {
        StringBuilder stamp = new StringBuilder(System.getProperty("java.version")).append('\n');
        for (Path bundle : bundles) {
            stamp.append(bundle)
                    .append(' ')
                    .append(bundle.toFile().lastModified())
                    .append('\n');
        }
        for (int number = 1; ; number++) {
            Path folder = Files.createDirectories(pool.resolve(Integer.toString(number)));
            FileChannel lock =
                    FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() != null) {
                return new FrameworkArea(folder, lock, stamp.toString());
            }
            lock.close();
        }
    }

    Path folder() {
        return folder;
    }

    boolean isStale() {
        return stale;
    }

    /** Notes that the area now matches the bundles. */
    void markCurrent() throws IOException {
        if (stale) {
            Files.writeString(stampFile(), stamp);
        }
    }

    private Path stampFile() {
        return folder.resolve("bundles.txt");
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
