package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the bundles to the directions in docs/architecture.md, and their exports to what plug-ins are promised. */
class ArchitectureTest {
    private static final Path BUNDLES = Path.of("../../bundles");
    private static final Map<String, Integer> LEVELS = Map.of(
            "api",
            0,
            "testkit",
            1,
            "core",
            2,
            "mods",
            3,
            "lab",
            3,
            "web",
            3,
            "sdk",
            4,
            "cli",
            5,
            "workbench",
            5,
            "launcher",
            -1);

    private static List<String> bundles() {
        return Installation.list(BUNDLES).stream()
                .filter(folder -> Files.isDirectory(folder.resolve("src")))
                .map(folder -> folder.getFileName().toString().replace("org.dolanan.", ""))
                .filter(name -> !name.endsWith(".tests"))
                .toList();
    }

    private static List<String> header(String bundle, String name) throws IOException {
        try (InputStream in =
                Files.newInputStream(BUNDLES.resolve("org.dolanan." + bundle).resolve(JarFile.MANIFEST_NAME))) {
            String value = new Manifest(in).getMainAttributes().getValue(name);
            return value == null ? List.of() : List.of(value.split(",(?=([^\"]*\"[^\"]*\")*[^\"]*$)"));
        }
    }

    private static String owner(String dependency) {
        return bundles().stream()
                .filter(name -> dependency.matches("org\\.dolanan\\." + Pattern.quote(name) + "([.;].*)?"))
                .findFirst()
                .orElse("");
    }

    @Test
    void importsRunOneWay() throws IOException {
        assertThat(bundles()).containsAll(LEVELS.keySet());
        for (String bundle : bundles()) {
            List<String> dependencies = new ArrayList<>(header(bundle, "Import-Package"));
            dependencies.addAll(header(bundle, "Require-Bundle"));
            for (String dependency : dependencies) {
                String other = owner(dependency);
                boolean allowed;
                if (!LEVELS.containsKey(bundle) || LEVELS.get(bundle) == 0 || LEVELS.get(bundle) == 1) {
                    allowed = other.equals("api") || bundle.startsWith("addon.") && other.startsWith("game.");
                } else if (other.isEmpty()) {
                    allowed = bundle.equals("workbench") || !dependency.matches("org\\.eclipse\\.(swt|jface|e4).*");
                } else {
                    allowed = LEVELS.containsKey(other) && LEVELS.get(other) < LEVELS.get(bundle);
                }
                assertThat(allowed).as(bundle + " may use " + dependency).isTrue();
            }
        }
    }

    @Test
    void onlyTheApiAndTheGamesExportToPlugIns() throws IOException {
        List<String> open = new ArrayList<>();
        for (String bundle : bundles()) {
            for (String export : header(bundle, "Export-Package")) {
                if (!export.contains("x-friends")) {
                    assertThat(export).containsPattern(";version=\"1\\.\\d+\\.\\d+\"");
                    open.add(export.replaceFirst(";.*", ""));
                }
            }
        }
        Set<String> checked = new TreeSet<>();
        ModJar.unzip(Path.of("../dist/target/api.jar")).keySet().stream()
                .filter(name -> name.endsWith(".class"))
                .forEach(name -> checked.add(name.replaceFirst("/[^/]*$", "").replace('/', '.')));
        assertThat(open)
                .as("the packages that are compared with the released API")
                .containsExactlyInAnyOrderElementsOf(checked)
                .noneMatch(name -> name.contains("internal"));
    }
}
