package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** Builds real jars of the race game in {@code fixtures/}, sound or with a chosen flaw. */
final class ModJar {
    static final String ID = "org.example.race";
    private static final Path SOURCES = Path.of("fixtures");
    private static final Map<String, byte[]> CLASSES = compile();
    private static final String IMPORTS =
            "org.dolanan.api.opponent,org.dolanan.api.option,org.dolanan.api.rules,org.dolanan.api.scene,org.dolanan.api.text";

    final Map<String, String> headers = new LinkedHashMap<>();
    final Map<String, byte[]> entries = new LinkedHashMap<>();

    private ModJar(String id, String version) {
        header("Manifest-Version", "1.0")
                .header("Bundle-ManifestVersion", "2")
                .header("Bundle-SymbolicName", id + ";singleton:=true")
                .header("Bundle-Version", version);
    }

    /** A race to 20 by steps of 1 or 2; from version 2 on, also of 3. */
    static ModJar race(String version) {
        ModJar jar = new ModJar(ID, version)
                .header("Bundle-Name", "Race & <b>Co</b>")
                .header("Bundle-Vendor", "Example")
                .header("Import-Package", IMPORTS);
        jar.entries.putAll(CLASSES);
        return jar.header("Export-Package", "org.example.race;version=" + version)
                .entry("org/example/race/stride", version.startsWith("1") ? "2" : "3")
                .entry("plugin.xml", """
                <plugin>
                  <extension point="org.dolanan.api.rules">
                    <game id="race" name="Race" class="org.example.race.Race"/>
                  </extension>
                  <extension point="org.dolanan.api.renderers">
                    <renderer id="track" name="Track" game="race" class="org.example.race.Track"/>
                  </extension>
                  <extension point="org.dolanan.api.opponents">
                    <opponent id="hare" name="Hare" game="race" rank="1" class="org.example.race.Hare"/>
                  </extension>
                </plugin>
                """);
    }

    /** A plug-in with one variant of a game, and no code. */
    static ModJar variant(String id, String game, String name) {
        return new ModJar(id, "1.0.0")
                .entry(name + ".toml", "extends = \"" + game + "\"\n")
                .entry(
                        "plugin.xml",
                        "<plugin><extension point=\"org.dolanan.api.rules\"><variant game=\"" + game + "\" file=\""
                                + name + ".toml\"/></extension></plugin>");
    }

    private static Map<String, byte[]> compile() {
        try {
            Path output = Files.createDirectories(Installation.AROUND.resolve("fixture-classes"));
            List<String> line = new ArrayList<>(List.of(
                    "--release",
                    "17",
                    "-proc:none",
                    "-d",
                    output.toString(),
                    "-cp",
                    Installation.find(Installation.FOLDER.resolve("plugins"), "org.dolanan.api_.*")
                            .toString()));
            Installation.list(SOURCES.resolve("org/example/race")).forEach(source -> line.add(source.toString()));
            assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, line.toArray(String[]::new)))
                    .isZero();
            Map<String, byte[]> classes = new TreeMap<>();
            for (Path file : Installation.list(output.resolve("org/example/race"))) {
                classes.put(output.relativize(file).toString(), Files.readAllBytes(file));
            }
            return classes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ModJar header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    ModJar entry(String name, String text) {
        return entry(name, text.getBytes(StandardCharsets.UTF_8));
    }

    ModJar entry(String name, byte[] content) {
        entries.put(name, content);
        return this;
    }

    ModJar without(String name) {
        assertThat(entries.remove(name)).isNotNull();
        return this;
    }

    String id() {
        return headers.get("Bundle-SymbolicName").replaceFirst(";.*", "");
    }

    byte[] bytes() throws IOException {
        Manifest manifest = new Manifest();
        headers.forEach(manifest.getMainAttributes()::putValue);
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        manifest.write(head);
        Map<String, byte[]> all = new LinkedHashMap<>(Map.of(JarFile.MANIFEST_NAME, head.toByteArray()));
        all.putAll(entries);
        return zip(all);
    }

    Path write(Path file) throws IOException {
        return Files.write(file, bytes());
    }

    static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> each : entries.entrySet()) {
                ZipEntry entry = new ZipEntry(each.getKey());
                entry.setTime(0);
                zip.putNextEntry(entry);
                zip.write(each.getValue());
            }
        }
        return bytes.toByteArray();
    }

    static Map<String, byte[]> unzip(Path file) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        return entries;
    }

    static String sha256(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
