package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Prints what starting, installing and reloading cost. Each figure is a median, after runs that fill the caches. */
class StartBenchmark {
    private static final int RUNS = 5;

    @TempDir
    Path home;

    private interface Timed {
        long millis() throws Exception;
    }

    /** Takes the measurements in turn, so that a noisy spell falls on all of them. */
    private static long[] medians(Timed... measurements) throws Exception {
        long[][] millis = new long[measurements.length][RUNS];
        for (int run = -2; run < RUNS; run++) {
            for (int i = 0; i < measurements.length; i++) {
                millis[i][Math.max(0, run)] = measurements[i].millis();
            }
        }
        return Arrays.stream(millis)
                .mapToLong(each -> Arrays.stream(each).sorted().toArray()[RUNS / 2])
                .toArray();
    }

    private static long since(long nanos) {
        return (System.nanoTime() - nanos) / 1_000_000;
    }

    private static Timed command(Product product, String... arguments) {
        return () -> {
            long began = System.nanoTime();
            product.ok(arguments);
            return since(began);
        };
    }

    private static Timed window(Product product, List<Long> resident) {
        return () -> {
            try (Workbench window = new Workbench(product)) {
                window.await("button Learn Dakon");
                long millis = since(window.began);
                Workbench.pause(2000);
                resident.add(Long.valueOf(Files.readString(Path.of("/proc/" + window.pid() + "/status"))
                                .replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1"))
                        / 1024);
                window.quit();
                return millis;
            }
        };
    }

    /** An e4 application with one empty window, from the product's own Eclipse jars, until the window is mapped. */
    private Timed bare() throws IOException {
        Path area = Files.createDirectory(home.resolve("bare"));
        Path plugins = Installation.FOLDER.resolve("plugins");
        Path app = ModJar.variant("bare", "none", "none")
                .entry("plugin.xml", """
                <plugin><extension id="product" point="org.eclipse.core.runtime.products">
                <product name="Bare" application="org.eclipse.e4.ui.workbench.swt.E4Application">
                <property name="applicationXMI" value="bare/Bare.e4xmi"/><property name="persistState" value="false"/>
                </product></extension></plugin>
                """)
                .entry(
                        "Bare.e4xmi",
                        Files.readString(Path.of("../../bundles/org.dolanan.workbench/Application.e4xmi"))
                                .replaceFirst(
                                        "(?s)<children .*</bindingTables>",
                                        "<children xsi:type=\"basic:TrimmedWindow\" label=\"Bare\" width=\"1280\" height=\"790\"/>")
                                .replaceFirst("(?s)<commands .*</commands>", ""))
                .write(area.resolve("bare.jar"));
        String bundles = Installation.list(plugins).stream()
                .map(jar -> jar.getFileName().toString())
                .filter(name -> !name.matches("\\..*|org.dolanan.*|org.eclipse.(osgi_|ecf|equinox.p2|jdt).*|bc.*"))
                .map(name -> "reference:file:" + name
                        + (name.matches(".*(equinox.common|core.runtime|felix.scr|equinox.event)_.*")
                                ? "@2:start"
                                : ""))
                .collect(Collectors.joining(","));
        List<String> line = List.of(
                "java",
                "-XX:+UseSerialGC",
                "-Dosgi.syspath=" + plugins,
                "-Dosgi.install.area=file:" + Installation.FOLDER + "/",
                "-Dosgi.bundles=" + bundles + ",reference:file:" + app,
                "-Declipse.product=bare.product",
                "-cp",
                Installation.find(plugins, "org.eclipse.osgi_.*").toString(),
                "org.eclipse.core.runtime.adaptor.EclipseStarter",
                "-configuration",
                area.toString(),
                "-data",
                area.resolve("data").toString());
        return () -> {
            try (Screen screen = new Screen()) {
                long began = System.nanoTime();
                Process process = screen.on(new ProcessBuilder(line))
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start();
                String found = "until xdotool search --onlyvisible --name ^Bare; do sleep 0.03; done";
                assertThat(screen.on(new ProcessBuilder("timeout", "60", "sh", "-c", found))
                                .start()
                                .waitFor())
                        .isZero();
                long millis = since(began);
                Workbench.pause(500);
                // Closed in good order, so that Equinox keeps its caches.
                screen.xdotool("key", "alt+F4");
                process.waitFor(10, TimeUnit.SECONDS);
                process.destroyForcibly();
                return millis;
            }
        };
    }

    @Test
    void starts() throws Exception {
        Product plain = Product.alone(Files.createDirectory(home.resolve("plain")));
        Product crowded = Product.alone(Files.createDirectory(home.resolve("crowded")))
                .withMods(IntStream.range(0, 50)
                        .mapToObj(i -> ModJar.variant("org.example.m" + i, "dakon", "m" + i))
                        .toArray(ModJar[]::new));
        Path variants = Files.createDirectory(crowded.home().resolve("variants"));
        for (int i = 0; i < 500; i++) {
            Files.writeString(
                    variants.resolve("v" + i + ".toml"),
                    "name = \"V" + i + "\"\nextends = \"dakon/kalah\"\n[options]\npits = " + (3 + i % 9) + "\n");
        }
        List<Long> resident = new ArrayList<>();
        long[] windows = medians(bare(), window(plain, resident), window(crowded, new ArrayList<>()));
        System.out.printf(
                "BENCH window: bare e4 %d ms, Dolanan %d ms, with 50 plug-ins and 500 variant files %d ms; resident MB %s%n",
                windows[0], windows[1], windows[2], resident);
        long[] lists = medians(command(plain, "list"), command(crowded, "list"));
        System.out.printf("BENCH list: %d ms, with 50 plug-ins and 500 variant files %d ms%n", lists[0], lists[1]);
    }

    @Test
    void aLongRecord() throws Exception {
        Product product = new Product(home);
        for (String name : List.of("1", "100000")) {
            assertThat(product.run(
                                    "play",
                                    "slide/5x5",
                                    "--seed",
                                    "1",
                                    "--players",
                                    "random",
                                    "--max-moves",
                                    name,
                                    "--save",
                                    name + ".dolanan",
                                    "--json")
                            .json()
                            .getAsJsonArray("moves"))
                    .hasSize(Integer.parseInt(name));
        }
        long[] millis = medians(command(product, "replay", "1.dolanan"), command(product, "replay", "100000.dolanan"));
        System.out.printf(
                "BENCH replay: 1 move %d ms, 100,000 moves %d ms, the start included%n", millis[0], millis[1]);
    }

    @Test
    void installAndReload() throws Exception {
        Product product = new Product(home);
        Path jar = ModJar.race("1.0.0").write(home.resolve("race.jar"));
        product.ok("new", "rule", "my-mod");
        Path source = home.resolve("my-mod/src/org/example/mymod/Twins.java");
        String text = Files.readString(source);
        try (Workbench window = new Workbench(product, "dev", "my-mod")) {
            window.await("tab Dakon · My Mod");
            window.press("ctrl+2");
            long[] millis = medians(
                    () -> {
                        long taken = Long.parseLong(window.ask("install " + jar));
                        window.ask("remove " + ModJar.ID);
                        return taken;
                    },
                    () -> {
                        long began = System.nanoTime();
                        Files.writeString(source, text.replace("take both.", "take " + began));
                        window.await("text .*take " + began);
                        return since(began);
                    },
                    () -> {
                        long taken = command(product, "mods", "install", "race.jar", "--yes")
                                .millis();
                        product.ok("mods", "remove", "race");
                        Workbench.pause(1000);
                        return taken;
                    });
            System.out.printf(
                    "BENCH install without its trial %d ms; dev from save to screen %d ms; the whole install command %d ms%n",
                    millis[0], millis[1], millis[2]);
        }
    }
}
