package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlugInsWindowTest {
    @TempDir
    Path home;

    private static void agree(Workbench window, String version) {
        window.await("label .*SHA-256: [0-9a-f]{64}");
        window.await("label A plug-in is a program that runs with your rights");
        window.click(window.last("button Install$"));
        window.await("label Installed Race & <b>Co</b>\\.");
        window.await("button Race .*, " + version);
    }

    private static void add(Workbench window, int step, int total) {
        window.click("button Add " + step);
        window.await("label Count " + total + "$");
    }

    @Test
    void installPlayUpdateRollBackAndRemoveInOneWindow() throws Exception {
        Product product = new Product(home).with("player/race/2", "human", "animation", "off");
        Path jar = ModJar.race("1.0.0").write(home.resolve("race one.jar"));
        try (LoopbackSite site = new LoopbackSite(ModJar.race("2.0.0"));
                Workbench window = new Workbench(product)) {
            window.await("button Play Dakon");
            window.drop(jar);
            agree(window, "1.0.0");
            window.await(
                    "text Race & <b>Co</b> .*By: Example .*What it adds Game: Race Renderer for Race: Track Computer player: Hare");
            window.click(window.all("button Play$").get(0));
            add(window, 2, 2);
            assertThat(window.shows("button Add 3")).isFalse();

            window.press("F4");
            window.click("button Sites");
            window.click(window.field("Add a site"));
            window.type(site.address());
            window.press("Return");
            window.await("button Race .*, 1.0.0, Update available");
            site.delivery = LoopbackSite.Delivery.SILENT;
            window.click("button Update");
            window.await("label Downloading org.example.race");
            window.click("button Cancel");
            window.await("label Cancelled");
            site.delivery = LoopbackSite.Delivery.WHOLE;
            window.click("button Update");
            agree(window, "2.0.0");
            window.press("F8");
            window.await("label Count 2$");
            window.await("button Add 3");
            add(window, 1, 3);

            window.press("F4");
            window.click("button Roll back");
            window.await("label Rolled Race .* back");
            window.press("F8");
            window.await("label Count 3$");
            assertThat(window.shows("button Add 3")).isFalse();

            window.press("F4");

            window.click("button Remove");
            window.click("button Yes");
            window.await("label Removed Race");
            window.press("F8");
            window.until(
                    "no race", () -> window.shows("button Play Dakon") && !window.shows("(tab|button) (Play )?Race"));

            product.ok("mods", "install", jar.toString(), "--yes");
            window.await("label Count 3$");
        }
    }

    @Test
    void faultyCodeIsNamedAndTheGameIsKept() throws Exception {
        Product product = new Product(home)
                .with("player/race/2", "hare", "animation", "off")
                .withMods(ModJar.race("1.0.0"));
        Path mischief = home.resolve("mischief");
        try (Workbench window = new Workbench(product, "open", "race").expectingFaults()) {
            for (String how : List.of("throw", "overflow", "illegal", "hang")) {
                Files.writeString(mischief, "opponent " + how);
                long before = moves(product);
                window.click("button Add 1");
                window.await("label .*org.example.race \\(opponent hare\\) " + blame(how));
                window.until("a stand-in's move", () -> moves(product) == before + 2);
                window.click("button Dismiss");
            }
            String position = product.saved("position");
            for (String how : List.of("throw", "overflow", "hang")) {
                Files.writeString(mischief, "renderer " + how);
                window.click(window.shows("button Try again") ? "button Try again" : "button Add 3|label Count");
                window.point(window.await("button (Add )?2"));
                window.await("label .*org.example.race \\(renderer race/track\\) " + blame(how));
            }
            window.click("button Dismiss");
            for (String how : List.of("throw", "overflow", "hang")) {
                Files.writeString(mischief, "rules " + how);
                window.click("button 1$");
                window.await("label .*org.example.race \\(game race\\) " + blame(how));
            }
            window.click("button Disable org.example.race");
            window.await("label Disabled Race");
            Files.delete(mischief);
            window.click("button Enable");
            window.await("label Enabled");
            window.press("F8");
            window.await("label Count " + position.split("/")[0] + "$");
        }
    }

    private static String blame(String how) {
        return Map.of(
                        "throw",
                        "failed with .*on purpose",
                        "overflow",
                        "failed with .*StackOverflow",
                        "illegal",
                        ".*99",
                        "hang",
                        "would not stop")
                .get(how);
    }

    private static long moves(Product product) {
        return Arrays.stream(product.saved("moves").split(" "))
                .filter(word -> !word.isEmpty())
                .mapToLong(word -> word.contains("*") ? Long.parseLong(word.replaceFirst(".*\\*", "")) : 1)
                .sum();
    }

    @Test
    void aHundredInstallsAndRemovalsLeaveNoClassLoader() throws Exception {
        Product product = new Product(home).withMods(ModJar.race("1.0.0"));
        Path jar = ModJar.race("1.0.0").write(home.resolve("race.jar"));
        try (Workbench window = new Workbench(product)) {
            window.click("button Play Race");
            for (int cycle = 0; cycle < 100; cycle++) {
                window.await("label Count 0");
                assertThat(window.ask("remove " + ModJar.ID)).isEqualTo("removed");
                assertThat(window.ask("install " + jar)).containsOnlyDigits();
            }
            window.await("label Count 0");
            assertThat(window.ask("loaders")).endsWith(" of 100");
            window.until("every loader collected", () -> window.ask("loaders").equals("0 of 100"));
        }
    }

    @Test
    void aPlugInThatKillsTheWindowsStartIsLeftOffAndSaid() throws Exception {
        Product product = Product.alone(home).withMods(ModJar.race("1.0.0"));
        Files.writeString(home.resolve("mischief"), "renderer halt");
        try (Workbench window = new Workbench(product, "open", "race")) {
            assertThat(window.exitCode()).isEqualTo(7);
        }
        try (Workbench window = new Workbench(product)) {
            window.await("label Last time, Dolanan ended inside the plug-in org.example.race");
            window.click("button OK");
            window.await("button Play Dakon");
        }
    }
}
