package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TranslationsTest {
    private static final Path BUNDLES = Path.of("../../bundles");

    @TempDir
    Path home;

    private static List<Path> files(String pattern) throws IOException {
        try (Stream<Path> all = Files.walk(BUNDLES)) {
            return all.filter(file -> BUNDLES.relativize(file).toString().matches(pattern))
                    .toList();
        }
    }

    private static Properties read(Path file) throws IOException {
        Properties words = new Properties();
        words.load(new StringReader(Files.exists(file) ? Files.readString(file) : ""));
        return words;
    }

    private static Set<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(each -> each.group(1))
                .collect(Collectors.toSet());
    }

    @Test
    void everyMessageHasItsIndonesianWithTheSameArguments() throws IOException {
        List<Path> files = files("[^/]+/(src/.*|OSGI-INF/l10n)/[a-z]+\\.properties");
        assertThat(files).hasSizeGreaterThan(50);
        SoftAssertions all = new SoftAssertions();
        for (Path file : files) {
            Properties english = read(file);
            Properties indonesian = read(Path.of(file.toString().replace(".properties", "_id.properties")));
            all.assertThat(indonesian.stringPropertyNames())
                    .as(file.toString())
                    .hasSameElementsAs(english.stringPropertyNames());
            for (String key : indonesian.stringPropertyNames()) {
                String pattern = indonesian.getProperty(key);
                all.assertThat(found("\\{(\\d+)", pattern))
                        .as(file + " " + key)
                        .isEqualTo(found("\\{(\\d+)", english.getProperty(key, "")));
                all.assertThatCode(() -> new MessageFormat(pattern))
                        .as(file + " " + key)
                        .doesNotThrowAnyException();
            }
        }
        all.assertAll();
    }

    @Test
    void everyKeyThatTheSourcesNameHasAMessage() throws IOException {
        int keys = 0;
        for (Path source :
                files("[^/]+/(src/.*\\.java|plugin\\.xml|Application\\.e4xmi|variants/.*|META-INF/MANIFEST\\.MF)")) {
            boolean java = source.toString().endsWith(".java");
            Set<String> named = found(
                    java ? "Words\\.of\\(\\s*\"([^\"]+)\"\\s*[,)]" : "(?:\"|: )%([\\w.-]+)", Files.readString(source));
            Path messages = java
                    ? source.resolveSibling("messages.properties")
                    : BUNDLES.resolve(BUNDLES.relativize(source).getName(0)).resolve("OSGI-INF/l10n/bundle.properties");
            assertThat(read(messages).stringPropertyNames())
                    .as(source.toString())
                    .containsAll(named);
            keys += named.size();
        }
        assertThat(keys).isGreaterThan(500);
    }

    @Test
    void theProductAndAPlugInFollowTheSystemsLanguage() throws Exception {
        ModJar mod = ModJar.variant("org.example.own", "dakon", "own")
                .entry("own.toml", "name = \"%name\"\nextends = \"dakon\"\n")
                .entry("OSGI-INF/l10n/bundle.properties", "name=Ours")
                .entry("OSGI-INF/l10n/bundle_id.properties", "name=Milik kami");
        Product product =
                new Product(home).withMods(mod).through("env", "LC_ALL=", "LC_CTYPE=C.UTF-8", "LANG=id_ID.UTF-8");
        assertThat(product.ok("rules", "dakon/own").out())
                .contains("Dakon · Milik kami", "Nembak: jika biji terakhir Anda");
        try (Workbench window = new Workbench(product, "open", "slide/3x3")) {
            window.await("button Teka-teki Geser");
            window.await("tab Langkah");
            window.await("button Ubin 1, baris");
            window.press("ctrl+n");
            window.await("button Batal");
        }
    }
}
