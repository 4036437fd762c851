package org.dolanan.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Objects;
import org.dolanan.core.store.Digests;

/**
 * The guest's page, as one document.
 *
 * @param policy lets only its own script and style run, and lets it reach only its own server
 */
record Page(byte[] html, String policy) {
    static Page load() {
        String script = resource("guest.js");
        String style = resource("guest.css");
        return new Page(
                resource("guest.html")
                        .replace("<style></style>", "<style>" + style + "</style>")
                        .replace("<script></script>", "<script>" + script + "</script>")
                        .getBytes(StandardCharsets.UTF_8),
                "default-src 'none'; script-src " + hash(script) + "; style-src " + hash(style)
                        + "; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    }

    /** A browser hashes a script after turning its line ends into line feeds. */
    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String hash(String source) {
        return "'sha256-"
                + Base64.getEncoder()
                        .encodeToString(Digests.digest("SHA-256").digest(source.getBytes(StandardCharsets.UTF_8)))
                + "'";
    }
}
