package org.dolanan.sdk;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dolanan.core.store.Failures;
import org.dolanan.core.store.SafeFiles;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.ProblemsException;
import org.dolanan.core.variant.Where;
import org.osgi.framework.Constants;

/** Writes a jar whose bytes depend only on its entries. */
final class Jars {
    /** Zip times are local, and the format's first month is special to some tools. */
    private static final LocalDateTime TIME = LocalDateTime.of(1980, 2, 1, 0, 0);

    private Jars() {}

    static void write(Path file, SortedMap<String, SafeFiles.Content> entries) {
        SafeFiles.write(file, out -> {
            ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out));
            List<String> names = entries.keySet().stream()
                    .sorted(Comparator.comparing(name -> !name.equals(JarFile.MANIFEST_NAME)))
                    .toList();
            for (String name : names) {
                ZipEntry entry = new ZipEntry(name);
                entry.setTimeLocal(TIME);
                zip.putNextEntry(entry);
                Objects.requireNonNull(entries.get(name)).writeTo(zip);
            }
            zip.finish();
            zip.flush();
        });
    }

    static boolean areSame(Path one, Path other) {
        try {
            return Files.mismatch(one, other) < 0;
        } catch (IOException e) {
            throw new ProblemsException(Where.in(other.toString()), Failures.reason(e));
        }
    }

    static SafeFiles.Content text(String text) {
        return out -> out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    static SafeFiles.Content copyOf(Path file) {
        return out -> Files.copy(file, out);
    }

    /**
     * A manifest as a person wrote it, in the form that a jar needs. Java would silently drop a last line without a line
     * end, and all that follows a blank line.
     */
    static Manifest manifest(String written, String source) {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        List<String> lines = written.lines().toList();
        String name = "";
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).stripTrailing();
            if (line.matches("[A-Za-z0-9][\\w-]{0,69}:(?!=).*")) {
                name = line.substring(0, line.indexOf(':'));
                if (!name.equals("Manifest-Version")
                        && manifest.getMainAttributes()
                                        .putValue(
                                                name,
                                                line.substring(name.length() + 1)
                                                        .strip())
                                != null) {
                    throw new ProblemsException(new Where(source, i + 1, 1), Words.of("manifest.twice", name));
                }
            } else if (line.matches("\\s+.*") && !name.isEmpty()) {
                manifest.getMainAttributes()
                        .putValue(name, manifest.getMainAttributes().getValue(name) + line.substring(1));
            } else if (!line.isEmpty()) {
                throw new ProblemsException(new Where(source, i + 1, 1), Words.of("manifest.line"));
            }
        }
        // Tycho puts the time of the build in place of this word, which would make every jar differ.
        manifest.getMainAttributes()
                .computeIfPresent(
                        new Attributes.Name(Constants.BUNDLE_VERSION),
                        (key, version) -> version.toString().replaceFirst("\\.qualifier$", ""));
        return manifest;
    }
}
