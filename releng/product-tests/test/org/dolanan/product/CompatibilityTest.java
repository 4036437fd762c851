package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What was written for, and stored by, each release still works. */
class CompatibilityTest {
    private static final Path FIRST = Path.of("../compat/1.0.0").toAbsolutePath();
    private static final Path SECOND = Path.of("../compat/1.1.0").toAbsolutePath();

    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(strings = {"harvest", "pig"})
    void theFirstReleasesModsStillCompileAndPass(String mod) throws Exception {
        assertThat(new Product(home)
                        .ok("check", FIRST.resolve(mod).toString(), "--games", "2")
                        .out())
                .startsWith("No problem");
    }

    @Test
    void theFirstReleasesDataFolderOpensWhole() throws Exception {
        Product product = openListing(FIRST.resolve("home"), "dakon/sembilan", "dakon/harvest", "pig/felt", "steady");
        assertRecordsReplay(product, 7);
        try (Workbench window = new Workbench(product)) {
            window.await("tab Sliding Puzzle");
            window.await("button Play again");
            window.click("tab Scores");
            window.await("button Place 1: ");
            assertThat(product.autosave()
                            .getAsJsonObject("pictures")
                            .get("picture")
                            .getAsString())
                    .matches("[0-9a-f]{24}");
        }
    }

    /** Its jars are what {@code new} and {@code pack} made of every template, and the add-ons. Every variant has a save. */
    @Test
    void aModOfEveryKindAndASaveOfEveryVariantStillWork() throws Exception {
        Product product = openListing(
                FIRST.resolve("every-kind"),
                "dakon/my-variant",
                "dakon/twins",
                "fruitcrush/avalanche",
                "popstar/cubes",
                "blocks/pairs",
                "noughts/reverse",
                "dakon/circles",
                "noughts/buttons",
                "greedy",
                "dakon/toguz-kumalak",
                "Dakon Adil Saya");
        assertRecordsReplay(product, 34);

        List<Path> jars = Installation.list(home.resolve("mods")).stream()
                .filter(file -> file.toString().endsWith(".jar"))
                .toList();
        assertThat(jars).hasSize(12);
        for (Path jar : jars) {
            assertThat(product.ok("check", jar.toString(), "--games", "1").out())
                    .startsWith("No problem");
        }
    }

    /** Its records of format 2 have a start, house rules, counters, written rules and a resignation. */
    @Test
    void theSecondReleasesDataFolderOpensWhole() throws Exception {
        Product product = openListing(
                SECOND.resolve("home"), "dakon/twins", "dakon/circles", "noughts/reverse", "greedy", "popstar/crater");
        assertRecordsReplay(product, 9);
        String pasted = product.type(Files.readString(SECOND.resolve("copied.txt")), "paste")
                .out()
                .strip();
        assertThat(product.run("replay", pasted, "--json")
                        .json()
                        .get("position")
                        .getAsString())
                .isEqualTo("6,2,1,5,3,3,0,30,0,0,2,17,0,17,0,12 2 | gifts=1,0 ended-by=target,1,0");

        try (Workbench window = new Workbench(product)) {
            window.await("label Result: Adik wins");
            window.await("label Wins so far: Ibu .0., Adik .1.");
            window.click("tab Start");
            window.await("button Learn Dakon, 1 of 8 done");
            window.await("button Learn Kalah");
            window.click("button Two puzzles");
            window.await("button Stage 1. Small, stars: 3");
        }
    }

    /** Only in a folder is a picture that the game does not know a problem, so the skin is taken out of its jar. */
    @Test
    void everyPictureAndColourOfTheSecondReleasesSkinIsStillKnown() throws Exception {
        Path folder = Files.createDirectory(home.resolve("night"));
        try (FileSystem jar = FileSystems.newFileSystem(SECOND.resolve("home/mods/night_96b4cb56d090e014.jar"));
                DirectoryStream<Path> files = Files.newDirectoryStream(jar.getPath("/"), "*.{svg,toml}")) {
            for (Path file : files) {
                Files.copy(file, folder.resolve(file.getFileName().toString()));
            }
        }
        assertThat(Installation.list(folder)).hasSize(14);
        assertThat(new Product(home).ok("check", "night").out()).startsWith("No problem");
    }

    /** The product on a copy of a data folder, in which it lists these names and no problem. */
    private Product openListing(Path folder, String... names) throws Exception {
        Installation.exec("cp", "-R", folder + "/.", home.toString());
        Product product = new Product(home);
        JsonObject list = product.run("list", "--json").json();
        assertThat(list.getAsJsonArray("problems")).isEmpty();
        assertThat(list.toString()).contains(names);
        return product;
    }

    private void assertRecordsReplay(Product product, int count) throws Exception {
        List<Path> records = Installation.list(home.resolve("saves")).stream()
                .filter(Files::isRegularFile)
                .toList();
        assertThat(records).hasSize(count);
        for (Path record : records) {
            JsonObject stored = JsonParser.parseString(Files.readString(record)).getAsJsonObject();
            JsonObject replayed =
                    product.run("replay", record.toString(), "--json").json();
            for (String field : List.of("variant", "position", "over")) {
                assertThat(replayed.get(field)).as(field + " of " + record).isEqualTo(stored.get(field));
            }
        }
    }
}
