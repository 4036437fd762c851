package org.dolanan.core.check;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.store.Failures;
import org.dolanan.core.store.Home;

/** Runs a Dolanan command in a JVM of its own, with a capped heap and time. */
final class ChildJvm {
    private ChildJvm() {}

    /** The exit code, or nothing if it had to be killed. */
    static OptionalInt run(Home home, List<String> arguments, Duration limit) {
        List<String> line = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:+UseSerialGC",
                "-XX:+ExitOnOutOfMemoryError",
                "-Duser.language=" + Locale.getDefault().getLanguage(),
                "-Duser.country=" + Locale.getDefault().getCountry(),
                "-cp",
                System.getProperty("java.class.path"),
                "org.dolanan.launcher.Main",
                System.getProperty("dolanan.installation")));
        line.addAll(arguments);
        ProcessBuilder builder =
                new ProcessBuilder(line).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("DOLANAN_HOME", home.root().toString());
        try {
            return await(builder.start(), limit);
        } catch (IOException e) {
            throw new BadInputException(Words.of("child.failed", Failures.reason(e)));
        }
    }

    private static OptionalInt await(Process child, Duration limit) {
        Thread killer = new Thread(child::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(killer);
        try {
            return child.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)
                    ? OptionalInt.of(child.exitValue())
                    : OptionalInt.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInputException(Words.of("cancelled"));
        } finally {
            child.destroyForcibly();
            Runtime.getRuntime().removeShutdownHook(killer);
        }
    }
}
