package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever happens, what a user stored is still there. */
class DurabilityTest {
    private static final String SCORED = "3x3:1,2,3,4,5,6,7,0,8";

    @TempDir
    Path home;

    private Map<Path, String> stored() throws IOException {
        Map<Path, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(home)) {
            for (Path file : all.filter(file -> file.toString().matches(".*\\.(json|dolanan|toml)")
                            && !file.startsWith(home.resolve("cache")))
                    .toList()) {
                files.put(home.relativize(file), Files.readString(file));
            }
        }
        return files;
    }

    /** A puzzle that one key finishes, which writes a save, a score and the settings. */
    private Product withOneMoveLeft() throws Exception {
        Product product = new Product(home).with("animation", "off", "mine", "kept");
        product.ok("play", "slide/3x3", "--position", SCORED, "--save", "last.dolanan");
        return product;
    }

    private static void finish(Workbench window) {
        window.awaitBoard();
        window.press("Left");
    }

    private int results() throws IOException {
        return stored().entrySet().stream()
                .filter(file -> file.getKey().startsWith("scores"))
                .mapToInt(file -> JsonParser.parseString(file.getValue())
                        .getAsJsonObject()
                        .getAsJsonArray("results")
                        .size())
                .sum();
    }

    @Test
    void aKillDuringAWriteLeavesEveryFileWhole() throws Exception {
        Product product = withOneMoveLeft();
        try (Workbench window = new Workbench(product, "open", "last.dolanan")) {
            finish(window);
            window.await("button Play again");
        }
        for (String writer : List.of("UserSettings", "Autosaver", "ScoreBook")) {
            try (StepKiller killer = new StepKiller(writer, 1);
                    Workbench window = new Workbench(product.withOptions(killer.option()), "open", "last.dolanan")) {
                if (writer.equals("ScoreBook")) {
                    window.until("the new game", () -> window.shows("label Moves: 0"));
                    finish(window);
                }
                assertThat(killer.kill(window.process())).as(writer).isTrue();
            }
            assertThat(stored().values())
                    .allMatch(text ->
                            JsonParser.parseString(text).getAsJsonObject().has("format"));
            assertThat(home.resolve("settings.json")).content().contains("kept");
            assertThat(results()).isOne();
        }
    }

    @Test
    void aFullDiskIsSaidAndOverwritesNothing() throws Exception {
        Product product = new Product(home);
        product.ok("play", "dakon/kalah", "--moves", "3", "--save", "g.dolanan");
        Map<Path, String> before = stored();
        product.withRoomFor(200)
                .run("play", "dakon/kalah", "--moves", "3 4", "--save", "g.dolanan")
                .assertRefused("g.dolanan cannot be written \\(File too large\\)");
        assertThat(stored()).isEqualTo(before);
        try (Workbench window = new Workbench(product, "open", "g.dolanan").expectingFaults()) {
            window.awaitBoard();
            window.until(
                    "the first saves",
                    () -> product.saved("moves").equals("3") && Files.exists(home.resolve("settings.json")));
            Installation.exec("prlimit", "--pid=" + window.pid(), "--fsize=200:unlimited");
            window.press("4");
            window.await("label .*cannot be written");
            assertThat(product.saved("moves")).isEqualTo("3");
            Installation.exec("prlimit", "--pid=" + window.pid(), "--fsize=unlimited");
            window.press("ctrl+z");
            window.until(
                    "a save once there is room", () -> product.saved("undone").startsWith("4"));
        }
    }

    @Test
    void eachDamagedFileIsReportedAndLeftAlone() throws Exception {
        Product product = withOneMoveLeft().withMods(ModJar.race("1.0.0"));
        Files.writeString(
                Files.createDirectory(home.resolve("variants")).resolve("mine.toml"), "extends = \"dakon/kalah\"\n");
        try (Workbench window = new Workbench(product, "open", "last.dolanan")) {
            finish(window);
            window.await("button Play again");
            assertThat(window.quit()).isZero();
        }
        Files.write(Installation.find(home.resolve("mods"), ".*\\.jar"), new byte[100]);
        assertThat(product.ok("list").out())
                .containsPattern("org.example.race: Its file .* is damaged")
                .contains("dakon/mine");

        String settings = Files.readString(home.resolve("settings.json"));
        for (Map.Entry<Path, String> file : stored().entrySet()) {
            Files.writeString(
                    home.resolve(file.getKey()),
                    file.getValue().substring(0, file.getValue().length() / 2));
        }
        Map<Path, String> damaged = stored();
        assertThat(damaged).hasSize(6);
        assertThat(product.ok("list").out()).contains("installed.json is damaged", "mine.toml:1:", "slide/3x3");
        product.run("mods", "disable", "slide").assertRefused("installed.json is damaged");
        product.run("replay", "last.dolanan").assertRefused("last.dolanan is damaged");
        try (Workbench window = new Workbench(product, "open", "slide/3x3")) {
            window.await("label .*settings.json is damaged");
            window.await("label .*scores.* is damaged");
        }
        assertThat(stored()).containsAllEntriesOf(damaged);

        Files.writeString(home.resolve("settings.json"), settings);
        damaged.remove(Path.of("settings.json"));
        try (Workbench window = new Workbench(product)) {
            window.await("label A game from last time could not be opened: .* is damaged");
        }
        assertThat(stored()).containsAllEntriesOf(damaged);
    }

    @Test
    void aDamagedCacheIsMadeAgain() throws Exception {
        Product product = new Product(home, List.of(), "").from(Installation.FOLDER);
        String listed = product.ok("list").out();
        product.ok("list");
        try (Stream<Path> all = Files.walk(home.resolve("cache"))) {
            List<Path> files = all.filter(file ->
                            Files.isRegularFile(file) && file.toFile().length() > 0 && !file.endsWith("bundles.txt"))
                    .toList();
            assertThat(files).hasSizeGreaterThan(5);
            for (Path file : files) {
                file.toFile().setWritable(true);
                Files.write(
                        file,
                        Arrays.copyOf(
                                Files.readAllBytes(file), (int) file.toFile().length() / 2));
            }
        }
        assertThat(product.ok("list").out()).isEqualTo(listed);
    }

    @Test
    void commandsRunBesideTheWorkbenchOnOneHome() throws Exception {
        Product product = Product.alone(home);
        try (Workbench window = new Workbench(product, "open", "dakon/kalah")) {
            window.awaitBoard();
            List<Process> commands = List.of(
                    product.start("mods", "disable", "popstar"),
                    product.start("mods", "disable", "blocks"),
                    product.start("play", "slide/3x3", "--players", "best", "--save", "g.dolanan"));
            window.press("3");
            assertThat(commands).allMatch(command -> command.onExit().join().exitValue() == 0);
            window.until(
                    "both games gone",
                    () -> window.shows("button Dakon, ") && !window.shows("button (PopStar|Falling Blocks)"));
            window.until("the move saved", () -> product.saved("moves").equals("3"));
        }
        assertThat(product.run("replay", "g.dolanan", "--json")
                        .json()
                        .get("over")
                        .getAsBoolean())
                .isTrue();
    }

    /** A plug-in's limits are in {@link BadPlugInsTest}. */
    @Test
    void eachLimitIsRefusedUnderASmallHeap() throws Exception {
        Product product = new Product(home).withOptions("-Xmx64m");
        Path variants = Files.createDirectory(home.resolve("variants"));
        for (Path huge : List.of(variants.resolve("huge.toml"), home.resolve("huge.dolanan"))) {
            try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
                file.setLength(1L << 30);
            }
        }
        Files.writeString(
                variants.resolve("deep.toml"), "extends = \"dakon\"\n[options]\npits = " + "[".repeat(100_000));
        for (int i = 0; i < 40; i++) {
            Files.writeString(
                    variants.resolve("v" + i + ".toml"),
                    "extends = \"" + (i == 0 ? "dakon" : "v" + (i - 1) + ".toml") + "\"\n");
        }
        assertThat(product.ok("list").out())
                .containsPattern("huge.toml: .*1 MB")
                .containsPattern("deep.toml.*32")
                .containsPattern("v39.toml: .*more than 32 deep");
        product.run("replay", "huge.dolanan").assertRefused("larger than 50 MB");

        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png", png);
        Path picture = Files.write(
                home.resolve("huge.png"),
                ByteBuffer.wrap(png.toByteArray())
                        .putInt(16, 20_000)
                        .putInt(20, 20_000)
                        .array());
        try (Workbench window = new Workbench(product.withOptions("-Xmx128m"), "open", "slide/3x3")) {
            window.awaitBoard();
            window.drop(picture);
            window.await("label .*huge.png .*400 megapixels");
        }
    }

    @Test
    void anInterruptedGameIsSavedAsFarAsItGot() throws Exception {
        Product product = new Product(home);
        // A process that is started in the background would otherwise ignore Ctrl+C.
        Process game = product.through("env", "--default-signal=INT")
                .command("play", "dakon/kalah", "--players", "human,human", "--save", "g.dolanan")
                .start();
        game.outputWriter().append("3\n").flush();
        assertThat(game.errorReader().lines().anyMatch(line -> line.contains("pit 3")))
                .isTrue();
        Installation.exec("sh", "-c", "kill -INT " + game.pid());
        game.waitFor();
        assertThat(product.run("replay", "g.dolanan", "--json").json().get("moves"))
                .hasToString("[\"3\"]");
    }

    @Test
    void theLargestFilesThatAreAllowedFitInASmallHeap() throws Exception {
        Product product = new Product(home).withOptions("-Xmx256m");
        Files.writeString(
                home.resolve("long.toml"),
                "extends = \"popstar\"\n[options]\ntargets = [" + "1,".repeat(520_000) + "]\n");
        assertThat(product.run("play", "long.toml", "--json").json().get("over").getAsBoolean())
                .isFalse();

        product.ok("play", "slide/3x3", "--position", "3x3:1,2,3,4,5,6,0,7,8", "--save", "g.dolanan");
        Path record = home.resolve("g.dolanan");
        String empty = Files.readString(record);
        Files.writeString(record, empty.replace("\"moves\": \"\"", "\"moves\": \"" + "4 4 ".repeat(1_000_000) + "\""));
        assertThat(product.run("replay", "g.dolanan", "--json").json().getAsJsonArray("moves"))
                .hasSize(2_000_000);
        Files.writeString(record, empty.replace("\"moves\": \"\"", "\"moves\": \"4*2000001\""));
        product.run("replay", "g.dolanan").assertRefused("g.dolanan is too long");
    }
}
