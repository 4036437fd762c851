package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KitTest {
    private static final String TWINS = "my-mod/src/org/example/mymod/Twins.java";

    @TempDir
    Path home;

    private void edit(String file, String from, String to) throws IOException {
        String text = Files.readString(home.resolve(file));
        assertThat(text).contains(from);
        Files.writeString(home.resolve(file), text.replace(from, to));
    }

    private Product installed(String kind) throws Exception {
        Product product = new Product(home);
        product.ok("new", kind, "my-mod");
        assertThat(product.run("check", "my-mod", "--games", "3", "--json")
                        .json()
                        .get("moves")
                        .getAsInt())
                .isPositive();
        assertThat(product.ok("pack", "my-mod").out()).isEqualTo("my-mod.jar\n");
        product.ok("mods", "install", "my-mod.jar", "--yes");
        return product;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "variant|dakon/my-mod|easy,random",
                "game|my-mod/reverse|medium,random",
                "opponent|dakon/kalah|my-mod,random"
            })
    void aTemplateIsCheckedPackedInstalledAndPlayed(String kind, String variant, String players) throws Exception {
        Product.Output game =
                installed(kind).run("play", variant, "--players", players, "--nodes", "50", "--seed", "1", "--json");
        assertThat(game.json().get("over").getAsBoolean()).isTrue();
        assertThat(game.err()).doesNotContain("plug-in");
    }

    @Test
    void theRendererTemplateDrawsAGameThatCanBePlayed() throws Exception {
        Product product = installed("renderer").with("renderer/dakon", "dakon/my-mod");
        try (Workbench window = new Workbench(product, "open", "dakon/kalah")) {
            window.click("button You, pit 3: 4");
            window.await("label You, store: 1");
        }
    }

    @Test
    void theRuleTemplateChangesAnOutcomeAndARecordNamesItOnceItIsGone() throws Exception {
        Product product = installed("rule");
        // The last seed makes pit 2 equal to the pit opposite.
        String position = "1,2,0,0,0,0,19,0,0,0,0,3,0,23 1";
        List<String> winners = new ArrayList<>();
        for (String variant : List.of("dakon/kalah", "dakon/my-mod")) {

            winners.add(product.run(
                            "play",
                            variant,
                            "--position",
                            position,
                            "--moves",
                            "1",
                            "--players",
                            "hard,hard",
                            "--save",
                            "g.dolanan",
                            "--json")
                    .json()
                    .get("winners")
                    .toString());
        }
        assertThat(winners).containsExactly("[2]", "[1]");
        product.ok("mods", "remove", "my-mod");
        product.run("replay", "g.dolanan").assertRefused("needs the plug-in my-mod 1.0.0, which is not installed");
    }

    @ParameterizedTest
    @CsvSource({"rule,popstar", "rule,fruitcrush", "rule,blocks", "renderer,slide"})
    void theOtherGamesTemplatesPassTheirCheck(String kind, String game) throws Exception {
        Product product = new Product(home);
        product.ok("new", kind, "7 Ünique & new", "--game", game);
        assertThat(product.ok("check", "7 Ünique & new", "--games", "1").out()).startsWith("No problem");
    }

    @Test
    void packIsReproducibleAndNamesEachMistakeByFileAndLine() throws Exception {
        Product product = new Product(home);
        product.ok("new", "rule", "my-mod");
        product.run("new", "rule", "my-mod").assertRefused("is not an empty folder");
        product.ok("pack", "my-mod");
        byte[] first = Files.readAllBytes(home.resolve("my-mod.jar"));
        Files.setLastModifiedTime(home.resolve(TWINS), FileTime.fromMillis(0));
        product.withOptions("-Duser.timezone=Asia/Jakarta").ok("pack", "my-mod", "-o", "again.jar");
        assertThat(home.resolve("again.jar")).hasBinaryContent(first);

        edit(TWINS, "sowing.mover()", "sowing.movr()");
        edit("my-mod/plugin.xml", "option=", "opton=");
        edit("my-mod/variants/my-mod.toml", "My Mod", "%name");
        Files.writeString(
                home.resolve(TWINS).resolveSibling("messages_id.properties"), "a=can't\nb={0 menang\nc='{' fine '}'\n");
        Product.Output broken = product.run("pack", "my-mod");
        broken.assertRefused("Twins.java:26:1: The method movr\\(\\) is undefined");
        assertThat(broken.err())
                .contains(
                        "my-mod/plugin.xml:5:1: <part> has no attribute opton. Did you mean option?",
                        "my-mod.toml:1:1: %name has no words",
                        "_id.properties:1:1: A straight apostrophe",
                        "_id.properties:2:1: This message is not a valid pattern")
                .doesNotContain("properties:3");
        assertThat(home.resolve("my-mod.jar")).hasBinaryContent(first);

        edit(TWINS, "sowing.movr()", "sowing.mover()");
        edit("my-mod/META-INF/MANIFEST.MF", "org.dolanan.api.text", "org.dolanan.api.rules.none;resolution:=optional");
        product.run("pack", "my-mod")
                .assertRefused("Twins.java:6:1: The package org.dolanan.api.text is used but not imported");
    }

    @Test
    void aFolderOfVariantFilesPacks() throws Exception {
        Path folder = Files.createDirectory(home.resolve("house rules"));
        Files.writeString(folder.resolve("five.toml"), "extends = \"dakon/kalah\"\n[options]\npits = 5\n");
        Files.writeString(folder.resolve("a&b.toml"), "extends = \"five.toml\"\n[options]\nseeds = 2\n");
        Product product = new Product(home);
        product.ok("pack", "house rules");
        product.ok("mods", "install", "house rules.jar", "--yes");
        assertThat(product.run("play", "dakon/a&b", "--json")
                        .json()
                        .get("position")
                        .getAsString())
                .startsWith("2,2,2,2,2,0,2");

        edit("house rules/five.toml", "extends", "version = \"1.1\"\nextends");
        product.ok("pack", "house rules");
        assertThat(product.ok("mods", "install", "house rules.jar", "--yes").out())
                .contains("house-rules 1.1.0");
    }

    @Test
    void devSwapsTheRulesUnderARunningGameAndKeepsTheLastGoodBuild() throws Exception {
        Product product = new Product(home).with("player/dakon/2", "human", "animation", "off");
        product.ok("new", "rule", "my-mod");
        try (Workbench window = new Workbench(product, "dev", "my-mod")) {
            window.await("label my-mod is running");
            window.await("tab Dakon · My Mod");
            window.awaitBoard();
            window.press("1");
            window.await("label Near pit 5, 5 seeds");

            edit(TWINS, "== sowing.seeds(opposite)", "== nothing");
            window.await("text src/org/example/mymod/Twins.java:25:1: nothing cannot be resolved");
            window.await("label my-mod has a problem. Its last good build is still running");
            window.await("label Near pit 5, 5 seeds");

            edit(TWINS, "== nothing", "> sowing.seeds(opposite)");
            window.await("label my-mod is running");
            window.await("label Near pit 5, 0 seeds");
            assertThat(product.saved("moves")).isEqualTo("1");
            assertThat(window.all("tab Dakon")).hasSize(1);
        }
    }

    @Test
    void tychoBuildsATemplateAgainstTheSdkAndRunsItsTest() throws Exception {
        Product product = new Product(home);
        product.ok("new", "rule", "my-mod");
        List<String> maven = List.of(
                System.getProperty("maven.home") + "/bin/mvn",
                "-B",
                "-Dmaven.repo.local=" + System.getProperty("maven.repository"),
                "-f",
                "my-mod",
                "verify");
        ProcessBuilder build = product.command().command(maven);
        build.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        assertThat(product.finish(build, "").out()).contains("Tests run: 1, Failures: 0, Errors: 0", "BUILD SUCCESS");
        assertThat(product.ok("mods", "install", "my-mod/target/my-mod-1.0.0-SNAPSHOT.jar", "--yes")
                        .out())
                .contains("Variant of dakon: my-mod");
    }

    @Test
    void aModCarriesALibraryAndImportsOneOfJavasPackages() throws Exception {
        Product product = new Product(home);
        product.ok("new", "rule", "my-mod");
        Path library = Installation.find(Installation.FOLDER.resolve("plugins"), "org.tukaani.xz.*");
        Files.copy(library, home.resolve("my-mod/xz.jar"));
        edit(
                "my-mod/META-INF/MANIFEST.MF",
                "Import-Package: ",
                "Bundle-ClassPath: ., xz.jar\nImport-Package: javax.xml,");
        edit(
                TWINS,
                "sowing.mover()",
                "(sowing.mover() + new org.tukaani.xz.LZMA2Options().getLc() * 0 + new java.util.Date(0).getDay() * 0)");
        assertThat(product.ok("check", "my-mod", "--games", "3").out()).startsWith("No problem");
    }

    @Test
    void aGameIsForkedFromItsSourcesInTheSdk() throws Exception {
        Path sdk = Installation.FOLDER.resolve("sdk/plugins");
        for (String kind : List.of("", ".source")) {
            for (Map.Entry<String, byte[]> entry : ModJar.unzip(
                            Installation.find(sdk, "org.dolanan.game.slide" + kind + "_.*"))
                    .entrySet()) {
                if (!entry.getKey().endsWith("/") && entry.getKey().startsWith("org/") != kind.isEmpty()) {
                    Path file =
                            home.resolve(kind.isEmpty() ? "fork" : "fork/src").resolve(entry.getKey());
                    Files.createDirectories(file.getParent());
                    Files.write(file, entry.getValue());
                }
            }
        }
        edit(
                "fork/META-INF/MANIFEST.MF",
                "Bundle-SymbolicName: org.dolanan.game.slide",
                "Bundle-SymbolicName: my-slide");
        edit("fork/plugin.xml", "\"slide", "\"my-slide");
        for (Path variant : Installation.list(home.resolve("fork/variants"))) {
            Files.writeString(variant, Files.readString(variant).replace("\"slide", "\"my-slide"));
        }
        Product product = new Product(home);
        product.ok("pack", "fork");
        product.ok("mods", "install", "fork.jar", "--yes");
        assertThat(product.run("play", "my-slide", "--json")
                        .json()
                        .get("variant")
                        .getAsString())
                .isEqualTo("my-slide/3x3");
    }
}
