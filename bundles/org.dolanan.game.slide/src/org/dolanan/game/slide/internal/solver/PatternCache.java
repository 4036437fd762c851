package org.dolanan.game.slide.internal.solver;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.CRC32C;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;

/** Keeps the {@link Patterns} in the player's cache folder, behind a checksum. A damaged file counts as none. */
final class PatternCache {
    private static final String FILE = "fifteen-6-6-3.v1";
    private static final Text TASK = Messages.beside(PatternCache.class).text("building");
    private static final int CHUNK = 1 << 20;

    private final PlayerContext context;
    private Optional<Patterns> patterns = Optional.empty();

    PatternCache(PlayerContext context) {
        this.context = context;
    }

    /** The tables, if they were built before. */
    Optional<Patterns> stored() {
        if (patterns.isEmpty()) {
            patterns = read().map(Patterns::new);
        }
        return patterns;
    }

    /** The tables, built now if need be; empty if that was cancelled. */
    Optional<Patterns> obtain() {
        if (stored().isEmpty()) {
            context.progress(TASK, 0);
            Optional<byte[]> built = new PatternBuilder(share -> {
                        context.progress(TASK, share);
                        return !context.isCancelled();
                    })
                    .build();
            built.ifPresent(this::write);
            patterns = built.map(Patterns::new);
        }
        return patterns;
    }

    private Optional<byte[]> read() {
        try (DataInputStream in =
                new DataInputStream(Files.newInputStream(context.cacheFolder().resolve(FILE)))) {
            long checksum = in.readLong();
            byte[] tables = new byte[Patterns.BYTES];
            for (int at = 0; at < tables.length; at += CHUNK) {
                in.readFully(tables, at, Math.min(CHUNK, tables.length - at));
            }
            return checksum == checksum(tables) ? Optional.of(tables) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private void write(byte[] tables) {
        Path draft = context.cacheFolder().resolve(FILE + "." + UUID.randomUUID());
        try {
            try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(draft))) {
                out.writeLong(checksum(tables));
                for (int at = 0; at < tables.length; at += CHUNK) {
                    out.write(tables, at, Math.min(CHUNK, tables.length - at));
                }
            }
            Files.move(draft, draft.resolveSibling(FILE), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // A full or read-only disk costs only building the tables again next time.
            draft.toFile().delete();
        }
    }

    private static long checksum(byte[] tables) {
        CRC32C checksum = new CRC32C();
        checksum.update(tables);
        return checksum.getValue();
    }
}
