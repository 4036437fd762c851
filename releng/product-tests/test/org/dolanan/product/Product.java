package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The built product with a home of its own. It runs from a copy, to which the probe is added. */
record Product(Path home) {
    private static final Path INSTALLATION = install();

    /** What a command printed. */
    record Output(int code, String out, String err) {
        JsonObject json() {
            assertThat(code).as(err).isZero();
            return JsonParser.parseString(out).getAsJsonObject();
        }
    }

    private static Path install() {
        try {
            Path built = given("dolanan.product")
                    .orElseGet(() -> find(Path.of("../product/target/products"), path -> path.endsWith("plugins"))
                            .getParent());
            Path copy = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "with space, and comma")
                    .toAbsolutePath();
            Files.copy(built.resolve("dolanan"), copy.resolve("dolanan"), StandardCopyOption.COPY_ATTRIBUTES);
            for (String folder : List.of("plugins", "site", "sdk")) {
                if (Files.exists(built.resolve(folder))) {
                    copy(built.resolve(folder), copy.resolve(folder));
                }
            }
            Path probe = given("dolanan.probe")
                    .orElseGet(() -> find(
                            Path.of("../org.dolanan.probe/target"),
                            path -> path.toString().endsWith("SNAPSHOT.jar")));
            copy(probe, copy.resolve("plugins").resolve(probe.getFileName()));
            return copy;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An IDE can name a product and a probe of its own making. */
    private static Optional<Path> given(String property) {
        return Optional.ofNullable(System.getProperty(property)).map(Path::of);
    }

    static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
    }

    private static Path find(Path folder, Predicate<Path> wanted) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(wanted).findFirst().orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ProcessBuilder command(String... arguments) {
        List<String> line =
                new ArrayList<>(List.of(INSTALLATION.resolve("dolanan").toString()));
        line.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(line).directory(home.toFile());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        builder.environment().put("DOLANAN_HOME", home.toString());
        builder.environment().put("LC_ALL", "C.UTF-8");
        return builder;
    }

    Output run(String... arguments) throws Exception {
        return type("", arguments);
    }

    /** Runs a command with some standard input. */
    Output type(String input, String... arguments) throws Exception {
        Path out = Files.createTempFile(INSTALLATION.getParent(), "out", ".txt");
        Path err = Files.createTempFile(INSTALLATION.getParent(), "err", ".txt");
        Process process = command(arguments)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(StandardCharsets.UTF_8));
        }
        boolean ended = process.waitFor(3, TimeUnit.MINUTES);
        process.destroyForcibly();
        assertThat(ended).as("the command ends").isTrue();
        return new Output(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    /** Stores settings, given as key, value, key, value. */
    Product with(String... settings) throws IOException {
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < settings.length; i += 2) {
            values.put(settings[i], settings[i + 1]);
        }
        Files.writeString(home.resolve("settings.json"), new Gson().toJson(Map.of("format", 1, "settings", values)));
        return this;
    }

    /** The autosave that was written last, or an empty object. */
    JsonObject autosave() {
        try {
            return autosaveFile().isEmpty()
                    ? new JsonObject()
                    : JsonParser.parseString(Files.readString(autosaveFile().get()))
                            .getAsJsonObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Optional<Path> autosaveFile() {
        File[] files = home.resolve("saves/auto").toFile().listFiles((folder, name) -> name.endsWith(".dolanan"));
        return files == null
                ? Optional.empty()
                : Arrays.stream(files)
                        .max(Comparator.comparingLong(File::lastModified))
                        .map(File::toPath);
    }

    /** A text field of the autosave, or the empty string. */
    String saved(String field) {
        JsonObject record = autosave();
        return record.has(field) ? record.get(field).getAsString() : "";
    }
}
