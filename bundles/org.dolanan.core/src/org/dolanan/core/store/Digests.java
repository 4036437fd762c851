package org.dolanan.core.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Names for files that are found by their content. */
public final class Digests {
    private static final int BYTES = 12;

    private Digests() {}

    /** A file's whole digest, in hexadecimal. */
    public static String of(Path file, String algorithm) throws IOException {
        try (DigestInputStream in = new DigestInputStream(Files.newInputStream(file), digest(algorithm))) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        }
    }

    /** The first 96 bits of the SHA-256, in hexadecimal. */
    public static String of(byte[] content) {
        return HexFormat.of().formatHex(digest("SHA-256").digest(content), 0, BYTES);
    }

    public static MessageDigest digest(String algorithm) {
        try {
            return MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has " + algorithm, e);
        }
    }
}
