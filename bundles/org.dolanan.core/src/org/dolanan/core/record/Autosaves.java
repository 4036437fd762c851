package org.dolanan.core.record;

import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.store.Home;

/** The games that the workbench saves by itself. Each has a file of its own, so no game ever overwrites another. */
public final class Autosaves {
    private static final int KEPT_PER_VARIANT = 5;

    private final Path folder;

    public Autosaves(Home home) {
        folder = home.saves().resolve("auto");
    }

    /**
     * The file for a new game. Of the variant's games that are not open, those in which nobody played are deleted, and the
     * latest finished and unfinished ones are kept. A file that cannot be read is left alone.
     */
    public Path fresh(String variant, Collection<Path> open) {
        Map<Boolean, Integer> kept = new HashMap<>();
        for (Path file : files(variant)) {
            if (!open.contains(file)
                    && read(file)
                            .filter(record ->
                                    !record.begun() || kept.merge(record.over(), 1, Integer::sum) > KEPT_PER_VARIANT)
                            .isPresent()) {
                file.toFile().delete();
            }
        }
        return folder.resolve(prefix(variant)
                + Long.toString(System.currentTimeMillis(), 36)
                + Integer.toString(ThreadLocalRandom.current().nextInt(36 * 36), 36)
                + GameRecord.EXTENSION);
    }

    /** A file by the name that {@link #fresh} gave it. */
    public Path named(String name) {
        return folder.resolve(name);
    }

    /** The variant's latest game in which anyone played, if it is not finished. */
    public Optional<Path> unfinished(String variant) {
        for (Path file : files(variant)) {
            Optional<GameRecord> record = read(file);
            if (record.map(GameRecord::begun).orElse(true)) {
                return record.filter(game -> !game.over()).map(game -> file);
            }
        }
        return Optional.empty();
    }

    /** A game in which someone played. */
    public record Recent(Path file, Instant when, GameRecord record) {}

    /** The latest games of all variants, the newest first. */
    public List<Recent> recent(int most) {
        return newestFirst(name -> name.endsWith(GameRecord.EXTENSION)).stream()
                .flatMap(file -> read(file)
                        .filter(GameRecord::begun)
                        .map(record -> new Recent(
                                file, Instant.ofEpochMilli(file.toFile().lastModified()), record))
                        .stream())
                .limit(most)
                .toList();
    }

    private static Optional<GameRecord> read(Path file) {
        try {
            return Optional.of(GameRecord.read(file));
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }

    private List<Path> files(String variant) {
        return newestFirst(name -> name.startsWith(prefix(variant)));
    }

    private List<Path> newestFirst(Predicate<String> wanted) {
        File[] files = folder.toFile().listFiles((parent, name) -> wanted.test(name));
        return files == null
                ? List.of()
                : Arrays.stream(files)
                        .sorted(Comparator.comparingLong(File::lastModified).reversed())
                        .map(File::toPath)
                        .toList();
    }

    /** ASCII only, because a variant's id may hold letters that the file system's encoding lacks. */
    private static String prefix(String variant) {
        String readable = variant.replaceAll("[^a-zA-Z0-9]+", "-");
        return readable.substring(0, Math.min(60, readable.length())) + "-" + Integer.toHexString(variant.hashCode())
                + "-";
    }
}
