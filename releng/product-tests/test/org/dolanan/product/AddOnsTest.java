package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each add-on comes from the site that ships with the product, and plays under OSGi's access rules. */
class AddOnsTest {
    @TempDir
    Path home;

    /** Tycho reads a bundle's words as Latin-1 for the site's index, so any other letter must be escaped there. */
    @Test
    void theIncludedSiteGarblesNoDescription() throws Exception {
        try (ZipFile index =
                new ZipFile(Installation.FOLDER.resolve("site/content.jar").toFile())) {
            assertThat(new String(
                            index.getInputStream(index.getEntry("content.xml")).readAllBytes(), StandardCharsets.UTF_8))
                    .contains("The Kazakh relative of Dakon")
                    .doesNotContainPattern("[\\xC2-\\xEF][\\x80-\\xBF]");
        }
    }

    @Test
    void connectFourIsNotPreinstalledAndGetsAnOpponentThatBlocks() throws Exception {
        Product product = new Product(home);
        assertThat(product.ok("list").out())
                .contains("dakon/kalah")
                .doesNotContain("connectfour", "toguz", "dakon/contrast");
        product.ok("mods", "install", "included", "org.dolanan.addon.connectfour", "--yes");
        JsonObject game = product.run(
                        "play",
                        "connectfour",
                        "--moves",
                        "1 7 1 7 1",
                        "--players",
                        "hard,hard",
                        "--max-moves",
                        "6",
                        "--json")
                .json();
        assertThat(game.getAsJsonArray("moves").get(5).getAsString()).isEqualTo("1");
    }

    @Test
    void aTuzdikIsClaimedOnTheHighContrastBoard() throws Exception {
        Product product = new Product(home).with("renderer/dakon", "dakon/contrast", "animation", "off");
        product.ok("mods", "install", "included", "org.dolanan.addon.toguz", "--yes");
        product.ok("mods", "install", "included", "org.dolanan.addon.contrast", "--yes");
        product.ok(
                "play",
                "dakon/toguz-kumalak",
                "--position",
                "5,0,0,0,0,0,0,0,3,70,4,2,0,0,0,0,0,0,8,70 1",
                "--save",
                "g.dolanan");
        try (Workbench window = new Workbench(product, "open", "g.dolanan")) {
            window.await("button .* to move");
            window.click("button Near pit 9, 3 seeds");
            window.await(".* pit 2, 0 seeds, Tuzdik");
        }
    }
}
