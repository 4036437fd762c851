package org.dolanan.core.store;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/** The details that messages leave out. One earlier file is kept. */
public record Log(Path file) {
    private static final long MAX_BYTES = 1 << 20;

    public synchronized void write(String what, Throwable failure) {
        StringWriter entry = new StringWriter();
        entry.append(Instant.now().toString()).append(' ').append(what).append('\n');
        failure.printStackTrace(new PrintWriter(entry));
        try {
            Files.createDirectories(file.getParent());
            if (Files.exists(file) && Files.size(file) > MAX_BYTES) {
                Files.move(file, file.resolveSibling(file.getFileName() + ".1"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.writeString(file, entry.toString(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            System.err.print(entry);
        }
    }
}
