package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** The Linux archive, unpacked outside the checkout, with the probe added. Each test JVM has one. */
final class Installation {
    /** Holds the installation and what its tests share. It is deleted when they end. */
    static final Path AROUND = around();

    static final Path FOLDER = install();

    /** JUnit would warn of each link from a test's folder to the shared caches. */
    private static final Logger JUNIT = Logger.getLogger("org.junit.jupiter.engine.extension");

    static {
        JUNIT.setLevel(Level.SEVERE);
    }

    private Installation() {}

    private static Path around() {
        try {
            Path folder = Files.createTempDirectory(
                    "dolanan", PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwxr-xr-x")));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> exec("rm", "-rf", folder.toString())));
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path install() {
        try {
            Path folder = unpack(AROUND.resolve("with space, and comma"));
            Path probe = given("dolanan.probe")
                    .orElseGet(() -> find(Path.of("../org.dolanan.probe/target"), ".*SNAPSHOT\\.jar"));
            exec("cp", "-Rp", probe.toString(), folder.resolve("plugins").toString());
            // This writes the class-data archive, which makes every later command quicker.
            exec("env", "DOLANAN_HOME=" + AROUND, folder.resolve("dolanan").toString(), "list");
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One more copy of the product, as a user would get it. */
    static Path unpack(Path folder) throws IOException {
        Files.createDirectories(folder);
        Optional<Path> built = given("dolanan.product");
        if (built.isPresent()) {
            list(built.get()).forEach(part -> exec("cp", "-RLp", part.toString(), folder.toString()));
        } else {
            String chip = System.getProperty("os.arch").replace("amd64", "x86_64");
            exec("tar", "-xf", archive("linux-" + chip).toString(), "-C", folder.toString(), "--strip-components=1");
        }
        return folder;
    }

    static Path archive(String platform) {
        return find(Path.of("../dist/target"), "dolanan-.*-" + platform + "\\..*");
    }

    /** An IDE can name a product and a probe of its own making. */
    private static Optional<Path> given(String property) {
        return Optional.ofNullable(System.getProperty(property)).map(Path::of);
    }

    static List<Path> list(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Path find(Path folder, String name) {
        return list(folder).stream()
                .filter(file -> file.getFileName().toString().matches(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + name + " in " + folder));
    }

    /** Runs a tool of the system, and answers with what it printed. */
    static String exec(String... line) {
        try {
            Process process = new ProcessBuilder(line).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.onExit().join().exitValue())
                    .as(String.join(" ", line) + "\n" + output)
                    .isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
