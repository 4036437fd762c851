package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OddPlacesTest {
    @TempDir
    Path around;

    /** One name holds every character that URLs, class paths or the compiler treat specially. */
    @Test
    void itRunsFromAndKeepsItsDataAndModsInAFolderOfAnyName() throws Exception {
        Path odd = Files.createDirectory(around.resolve("C# 100%41 a:b?c=d&e+f;[g]@$,'é!"));
        Path installation = Installation.unpack(odd.resolve("app"));
        Installation.exec(
                "cp",
                "-p",
                Installation.find(Installation.FOLDER.resolve("plugins"), ".*probe.*")
                        .toString(),
                installation.resolve("plugins").toString());
        Path home = Files.createDirectory(odd.resolve("data"));
        Product product = new Product(home, List.of(), "-XX:TieredStopAtLevel=1 -Djava.io.tmpdir=" + around)
                .from(installation)
                .through("env", "TMPDIR=" + around, "sh");

        product.ok("new", "rule", odd.resolve("my-mod").toString());
        product.ok("pack", odd.resolve("my-mod").toString());
        product.ok("mods", "install", "my-mod.jar", "--yes");
        product.ok("mods", "install", "connectfour", "--yes");
        try (LoopbackSite site = new LoopbackSite(ModJar.race("1.0.0"))) {
            Files.write(odd.resolve("site.zip"), ModJar.zip(site.files));
        }
        product.ok("mods", "install", odd.resolve("site.zip").toString(), "--yes");
        try (Workbench window = new Workbench(product, around.resolve("probe"), "open", "dakon/my-mod")) {
            window.await("button Near pit 1,");
            window.await("button Connect Four");
        }
        assertThat(Installation.list(around))
                .as("folders named by a path that was cut short")
                .noneMatch(path -> path.endsWith("C"));
    }
}
