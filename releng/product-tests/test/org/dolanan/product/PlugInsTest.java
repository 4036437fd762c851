package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlugInsTest {
    @TempDir
    Path home;

    /** The user's plug-ins, as "id version" with "off" after those that are disabled. */
    private static List<String> mods(Product product) throws Exception {
        return product.run("mods", "list", "--json").json().getAsJsonArray("mods").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(mod -> !mod.get("builtIn").getAsBoolean())
                .map(mod -> mod.get("id").getAsString() + " "
                        + mod.get("version").getAsString() + (mod.get("enabled").getAsBoolean() ? "" : " off"))
                .toList();
    }

    /** How many steps the installed race allows, or 0 if there is none. */
    private static int stride(Product product) throws Exception {
        Product.Output output = product.run("play", "race", "--json");
        if (output.code() != 0) {
            output.assertRefused("There is no variant race");
            return 0;
        }
        return output.json().getAsJsonArray("legal").size();
    }

    @Test
    void aSiteGivesAPlugInItsDependencyAndItsUpdates() throws Exception {
        Product product = new Product(home);
        ModJar sprint = ModJar.variant("org.example.sprint", "race", "sprint").header("Import-Package", ModJar.ID);
        try (LoopbackSite site = new LoopbackSite(sprint, ModJar.race("1.0.0"))) {
            product.ok("mods", "sites", "add", site.address());
            assertThat(product.ok("mods", "install", "sprint", "--yes").out())
                    .contains("(org.example.sprint 1.0.0)", "(org.example.race 1.0.0)", "Variant of race: sprint");
            product.run("mods", "remove", "race").assertRefused("org.example.race is needed by org.example.sprint");

            site.publish(sprint, ModJar.race("1.0.0"), ModJar.race("2.0.0"));
            assertThat(product.ok("mods", "update", "--yes").err()).contains("Replaces version 1.0.0");
            assertThat(stride(product)).isEqualTo(3);
            product.ok("mods", "rollback", "race");
            assertThat(stride(product)).isEqualTo(2);

            product.ok("mods", "sites", "remove", site.address());
            assertThat(product.ok("mods", "sites").out()).isEqualTo("included\n");
        }
        product.ok("mods", "disable", "sprint");
        assertThat(mods(product)).containsExactly("org.example.race 1.0.0", "org.example.sprint 1.0.0 off");
        product.ok("mods", "remove", "race");
        product.run("mods", "enable", "sprint").assertRefused("needs the package org.example.race");
        assertThat(Installation.list(home.resolve("mods")))
                .map(Path::toString)
                .noneMatch(name -> name.contains("race"));
    }

    @Test
    void plugInsFromAZippedSiteSurviveAMoveAndAnUpgradeAndBuiltInGamesCanBeDisabled(@TempDir Path elsewhere)
            throws Exception {
        try (LoopbackSite site = new LoopbackSite(ModJar.race("1.0.0"))) {
            Files.write(home.resolve("a site.zip"), ModJar.zip(site.files));
        }
        Product product = Product.alone(home);
        product.ok("mods", "install", "a site.zip", "--yes");
        product.ok("mods", "disable", "popstar");

        Path moved = Installation.unpack(elsewhere.resolve("Dolanan 2"));
        Path slide = Installation.find(moved.resolve("plugins"), "org.dolanan.game.slide_.*");
        Files.move(slide, slide.resolveSibling("org.dolanan.game.slide_1.1.0.jar"));
        assertThat(product.from(moved).ok("list").out())
                .contains("race/default", "slide/4x4")
                .doesNotContain("popstar", "Problems");
        assertThat(product.from(moved).ok("--safe-mode", "list").out())
                .contains("slide/4x4")
                .doesNotContain("race/default");
        product.from(moved).ok("mods", "enable", "popstar");
        assertThat(product.from(moved).ok("list").out()).contains("race/default", "popstar/arcade");
    }

    @Test
    void aVariantFileIsCopiedAndNeverReplacesAnother() throws Exception {
        Product product = new Product(home);
        Files.writeString(home.resolve("five.toml"), "extends = \"dakon/kalah\"\n[options]\npits = 5\n");
        assertThat(product.ok("mods", "install", "five.toml").out()).startsWith("Installed the variant dakon/five");
        Files.writeString(home.resolve("five.toml"), "extends = \"dakon/oware\"\n");
        product.run("mods", "install", "five.toml").assertRefused("The id dakon/five is taken");
        assertThat(product.run("play", "dakon/five", "--json").json().getAsJsonArray("legal"))
                .hasSize(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"load exit", "load halt"})
    void aPlugInThatKillsAStartIsLeftOffAtTheNext(String mischief) throws Exception {
        Product product = Product.alone(home).withMods(ModJar.race("1.0.0"));
        Files.writeString(home.resolve("mischief"), mischief);
        assertThat(product.run("list").out()).isEmpty();
        Product.Output next = product.ok("list");
        assertThat(next.err()).contains("ended inside the plug-in org.example.race");
        assertThat(next.out())
                .contains("dakon/kalah", "org.example.race: It was left off")
                .doesNotContain("race/default");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aKillAtEachStepLeavesTheOldStateOrTheNew(boolean update) throws Exception {
        ModJar.race("2.0.0").write(home.resolve("two.jar"));
        List<Integer> states = new ArrayList<>();
        for (int step = 1; ; step++) {
            Installation.exec("rm", "-rf", home.resolve("mods").toString());
            Product product = update ? new Product(home).withMods(ModJar.race("1.0.0")) : new Product(home);
            try (StepKiller killer = new StepKiller("mods.Installer", step)) {
                if (!killer.kill(product.withOptions(killer.option()).start("mods", "install", "two.jar", "--yes"))) {
                    break;
                }
            }
            states.add(stride(product));
        }
        assertThat(states).hasSizeGreaterThanOrEqualTo(5).isSorted().containsOnly(update ? 2 : 0, 3);
    }

    @Test
    void aSiteMayHaveMovedOrBeAZipAndOneThatRefusesIsNotCalledDamaged() throws Exception {
        Product product = new Product(home);
        try (LoopbackSite site = new LoopbackSite(ModJar.race("1.0.0"))) {
            product.ok("mods", "install", site.address().replace("/site", "/moved"), "--yes");
            site.publish(ModJar.race("2.0.0"));
            site.files.put("all.zip", ModJar.zip(site.files));
            product.ok("mods", "install", site.address() + "/all.zip", "--yes");
            assertThat(stride(product)).isEqualTo(3);

            site.refusal = 401;
            product.run("mods", "sites", "add", site.address()).assertRefused("refuses access \\(401\\)");
            site.refusal = 503;
            product.run("mods", "sites", "add", site.address()).assertRefused("busy or out of order \\(503\\)");
        }
    }

    @Test
    void aSiteIsAskedForThroughTheProxyThatTheEnvironmentNames() throws Exception {
        try (ServerSocket proxy = new ServerSocket(0, 10, InetAddress.getLoopbackAddress())) {
            proxy.setSoTimeout(60_000);
            Process command = new Product(home)
                    .through("env", "https_proxy=http://127.0.0.1:" + proxy.getLocalPort(), "no_proxy=")
                    .start("mods", "sites", "add", "https://plug-ins.invalid/site");
            try (Socket asked = proxy.accept()) {
                assertThat(new String(asked.getInputStream().readNBytes(28), StandardCharsets.UTF_8))
                        .isEqualTo("CONNECT plug-ins.invalid:443");
            } finally {
                command.destroyForcibly().waitFor();
            }
        }
    }

    @Test
    void removingOrUpdatingNamesWhatDependsOnAPlugInAndADamagedListIsRepaired() throws Exception {
        Product product = new Product(home).withMods(ModJar.race("1.0.0"));
        Files.writeString(Files.createDirectory(home.resolve("variants")).resolve("mine.toml"), "extends = \"race\"\n");
        Files.writeString(
                Files.createDirectory(home.resolve("scores")).resolve("race-1.json"),
                "{\"format\": 1, \"game\": \"race\", \"options\": {}, \"results\": []}");
        product.ok("play", "race", "--save", "saves/duel.dolanan");
        product.ok("play", "dakon", "--save", "saves/other.dolanan");
        Files.writeString(home.resolve("mods/installed.json"), "{\"format\": 1, \"inst");
        product.run("mods", "list").assertRefused("installed.json is damaged.* mods repair");
        product.ok("mods", "repair");

        String warning = "the variant race/mine; the saved game duel.dolanan; one score table";
        ModJar.race("2.0.0").write(home.resolve("two.jar"));
        assertThat(product.ok("mods", "install", "two.jar", "--yes").err()).contains(warning);
        assertThat(product.ok("mods", "remove", "race").err()).contains(warning);
    }

    @Test
    void whatAPlugInPrintsStaysOutOfTheResult() throws Exception {
        Product product = new Product(home).withMods(ModJar.race("1.0.0"));
        Files.writeString(home.resolve("mischief"), "rules print");
        Product.Output output = product.run("play", "race", "--moves", "1", "--json");
        assertThat(output.out()).startsWith("{").hasLineCount(1);
        assertThat(output.err()).contains("Hello from a plug-in");
    }
}
