package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShippingTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "linux-x86_64,gtk.linux.x86_64,dolanan",
        "linux-aarch64,gtk.linux.aarch64,dolanan",
        "macos-x86_64,cocoa.macosx.x86_64,dolanan",
        "macos-aarch64,cocoa.macosx.aarch64,dolanan",
        "windows-x86_64,win32.win32.x86_64,dolanan.cmd"
    })
    void eachArchiveHasItsOwnSwtAndANoticeForEveryLibrary(String platform, String swt, String launcher)
            throws Exception {
        Path archive = Installation.archive(platform);
        List<String> files = platform.startsWith("windows")
                ? List.copyOf(ModJar.unzip(archive).keySet())
                : Installation.exec("tar", "-tf", archive.toString()).lines().toList();
        assertThat(files)
                .contains(
                        "dolanan/" + launcher,
                        "dolanan/dolanan.png",
                        "dolanan/NOTICES.md",
                        "dolanan/site/content.jar",
                        "dolanan/sdk/schema/rules.exsd",
                        "dolanan/sdk/javadoc/org/dolanan/game/dakon/part/PitRule.html");
        assertThat(files).anyMatch(name -> name.startsWith("dolanan/sdk/plugins/org.dolanan.api.source_"));
        List<String> jars = files.stream()
                .filter(name -> name.matches("dolanan/plugins/.+"))
                .map(name -> name.substring("dolanan/plugins/".length()))
                .toList();
        assertThat(jars)
                .filteredOn(name -> name.matches("org\\.eclipse\\.swt\\.(gtk|cocoa|win32).*"))
                .singleElement()
                .asString()
                .contains(swt);
        List<String> noticed = Pattern.compile("`([\\w.-]+)\\*`")
                .matcher(Files.readString(Path.of("../dist/root/NOTICES.md")))
                .results()
                .map(found -> found.group(1))
                .toList();
        assertThat(jars)
                .allMatch(name ->
                        name.startsWith("org.dolanan.") || noticed.stream().anyMatch(name::startsWith))
                .noneMatch(name -> name.contains("addon"));
    }

    @Test
    void itRunsReadOnlyThroughALinkAsAnOrdinaryUser() throws Exception {
        Path folder = Installation.unpack(Installation.AROUND.resolve("read only"));
        Path data = Files.createDirectory(Installation.AROUND.resolve("someone’s-data"));
        Files.createSymbolicLink(data.resolve("dolanan"), data.relativize(folder.resolve("dolanan")));
        ModJar.race("1.0.0").write(data.resolve("race.jar"));
        Installation.exec("chmod", "-R", "a+rX,a-w", folder.toString());
        Installation.exec("chmod", "a+rwx", data.toString());
        Product product = new Product(data, List.of(), "-Duser.home=/nonexistent").from(data);
        if (Installation.exec("id", "-u").strip().equals("0")) {
            product = product.through(
                    "setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "env", "HOME=/nonexistent");
        }
        try {
            product.ok("mods", "install", "race.jar", "--yes");
            try (Workbench window = new Workbench(product, "open", "race")) {
                Product started = product;
                window.until("a saved game", () -> started.saved("variant").equals("race/default"));
            }
        } finally {
            Installation.exec("chmod", "-R", "u+w", folder.toString());
        }
    }

    @Test
    void aMissingOrOldJavaIsSaidPlainly() throws Exception {
        Path bin = Files.createDirectories(home.resolve("old/bin"));
        Installation.exec(
                "sh",
                "-c",
                "for tool in dirname readlink sed; do ln -s $(command -v $tool) \"$0\"; done",
                bin.toString());
        Product product = new Product(home).through("env", "-u", "JAVA_HOME", "PATH=" + bin);
        product.run("list").assertRefused("needs Java 17 or newer, and found none");
        Files.writeString(bin.resolve("java"), "#!/bin/sh\necho 'openjdk version \"1.8.0_292\"' >&2\n")
                .toFile()
                .setExecutable(true);
        product.run("list").assertRefused("needs Java 17 or newer, and .* is Java 1.8.0_292");
        Files.writeString(home.resolve("old/release"), "IMPLEMENTOR=\"x\"\nJAVA_VERSION=\"11.0.2\"\n");
        product.run("list").assertRefused("is Java 11.0.2");
    }

    @Test
    void aSecondLaunchHandsItsFileToTheOpenWindow() throws Exception {
        Product product = new Product(home);
        product.ok("play", "dakon/oware", "--moves", "1", "--save", "my game.dolanan");
        try (Workbench window = new Workbench(product)) {
            window.await("button Play Dakon");
            assertThat(product.finish(window.screen.on(product.command("my game.dolanan")), "")
                            .code())
                    .isZero();
            window.await("tab Dakon · Oware");
        }
    }
}
