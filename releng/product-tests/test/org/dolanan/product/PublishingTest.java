package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sending things to someone else's Dolanan: by a site, as text and as a picture. */
class PublishingTest {
    private static final String PARENT =
            "name = \"Dua <b>Biji</b>\"\ndescription = \"Quick & small\"\nextends = \"dakon/kalah\"\n[options]\nseeds = 2\n";

    @TempDir
    Path home;

    @TempDir
    Path friendsHome;

    @Test
    void aSiteIsBuiltInstalledFromAndUpdatedWithoutBreakingASave() throws Exception {
        Product author = new Product(home);
        Product friend = new Product(friendsHome);
        Files.writeString(home.resolve("Dua Biji.toml"), PARENT);
        Path child =
                Files.writeString(home.resolve("cepat.toml"), "extends = \"Dua Biji.toml\"\n[house]\ntarget = 9\n");
        Files.writeString(
                Files.createDirectory(home.resolve("night")).resolve("skin.toml"),
                "game = \"popstar\"\n[colors]\ntable = \"#123456\"\n");
        ModJar.race("1.0.0").write(home.resolve("race.jar"));
        Path site = home.resolve("site");
        assertThat(author.ok("site", "site", "cepat.toml", "night", "race.jar")
                        .out()
                        .lines())
                .containsExactlyInAnyOrder(
                        "Published: org.example.race 1.0.0",
                        "Published: variant.dakon.dua-biji 1.0.0",
                        "Published: variant.dakon.cepat 1.0.0",
                        "Published: skin.night 1.0.0");

        friend.ok("mods", "sites", "add", site.toString());
        friend.ok("mods", "install", "cepat", "--yes");
        friend.ok("play", "dakon/cepat", "--moves", "1 2", "--save", "old.dolanan");

        Files.writeString(child, Files.readString(child) + "[options]\nseeds = 5\n");
        assertThat(author.ok("site", "site", "cepat.toml").out().lines())
                .containsExactly("Unchanged: variant.dakon.dua-biji 1.0.0", "Published: variant.dakon.cepat 1.0.1");
        String page = Files.readString(site.resolve("index.html"));
        assertThat(page)
                .contains(
                        "Dua &lt;b&gt;Biji&lt;/b&gt;",
                        "Quick &amp; small",
                        "Race &amp; &lt;b&gt;Co",
                        "A skin for PopStar",
                        "5 seeds")
                .doesNotContain("<b>");
        assertThat(Pattern.compile("src=\"([^\"]+)").matcher(page).results().map(found -> site.resolve(found.group(1))))
                .hasSize(4)
                .allSatisfy(picture -> assertThat(picture).content().startsWith("<svg"))
                .anySatisfy(picture -> assertThat(picture).content().contains("#123456"));

        friend.ok("mods", "sites", "remove", site.toString());
        try (LoopbackSite server = new LoopbackSite();
                Stream<Path> files = Files.walk(site)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                server.files.put(site.relativize(file).toString(), Files.readAllBytes(file));
            }
            friend.ok("mods", "sites", "add", server.address());
            assertThat(friend.ok("mods", "update", "--yes").out()).contains("variant.dakon.cepat 1.0.1");
        }
        assertThat(friend.ok("play", "dakon/cepat", "--json")
                        .json()
                        .get("position")
                        .getAsString())
                .startsWith("5,5,5,");
        friend.ok("replay", "old.dolanan");

        ModJar.race("1.0.0").entry("more.txt", "changed").write(home.resolve("race.jar"));
        author.run("site", "site", "race.jar").assertRefused("has org.example.race 1.0.0 already, with other content");
        Files.writeString(child, "extends = \"dakon\"\n[options]\nseds = 3\n");
        author.run("site", "site", "night", "cepat.toml").assertRefused("cepat.toml:3:1");
        assertThat(site.resolve("index.html")).hasContent(page);
    }

    @Test
    void aVariantIsCopiedPastedIntoTheWindowAndItsBoardExported() throws Exception {
        Product author = new Product(home);
        Files.writeString(home.resolve("dua.toml"), PARENT);
        String text = author.ok("copy", "dua.toml").out().strip();
        Product friend = new Product(friendsHome).with("animation", "off", "player/dakon/2", "human");
        try (Workbench window = new Workbench(friend)) {
            window.await("button Play Dakon");
            window.screen.copy("Try this!\n" + text + "\nTell me.");
            window.press("ctrl+shift+v");
            window.await("tab Dakon · Dua <b>Biji</b>");
            window.click("button Near pit 1, 2 seeds");
            window.await("button Move 1: ");
            window.press("ctrl+shift+g");
            window.await("label The game is on the clipboard");
            window.press("ctrl+shift+v");
            window.until(
                    "the same game in a second tab",
                    () -> window.all("tab Dakon").size() == 2 && window.shows("label Near pit 1, 0 seeds"));
        }
        assertThat(friendsHome.resolve("variants/dua.toml")).hasContent(PARENT);
        String saved = author.type(
                        friend.ok("copy", friend.autosaveFile().orElseThrow().toString())
                                .out(),
                        "paste")
                .out()
                .strip();
        author.ok("export", saved, "-o", "board.png");
        assertThat(ImageIO.read(home.resolve("board.png").toFile()).getWidth()).isEqualTo(1600);
    }
}
