package org.dolanan.testkit;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * All that {@code dolanan check} does to a mod, for a test: {@code ModCheck.assertPasses(Path.of("."))}. It runs the
 * product that the system property {@code dolanan.installation} names, or else the one whose SDK this class is in. To
 * check rules in the test's own JVM, where a debugger can follow, use {@link Conformance}.
 */
public final class ModCheck {
    private ModCheck() {}

    /**
     * Checks a mod's folder, its jar, or a variant file.
     *
     * @throws AssertionError with every problem found
     */
    public static void assertPasses(Path mod) {
        Path launcher = installation().resolve(File.separatorChar == '\\' ? "dolanan.cmd" : "dolanan");
        ProcessBuilder command = new ProcessBuilder(
                launcher.toString(), "check", mod.toAbsolutePath().normalize().toString());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        try {
            Process check = command.redirectErrorStream(true).start();
            String report = new String(check.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (check.onExit().join().exitValue() != 0) {
                throw new AssertionError(report.strip());
            }
        } catch (IOException e) {
            throw new IllegalStateException(
                    "Cannot run " + launcher + ". Set the system property dolanan.installation to Dolanan's folder.",
                    e);
        }
    }

    private static Path installation() {
        String named = System.getProperty("dolanan.installation");
        if (named != null) {
            return Path.of(named);
        }
        URL jar = ModCheck.class.getProtectionDomain().getCodeSource().getLocation();
        return Path.of(URI.create(jar.toString()).resolve("../.."));
    }
}
