package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
    @TempDir
    Path home;

    @Test
    void everyShippedVariantPasses() throws Exception {
        Product product = new Product(home);
        List<String> variants = product.run("list", "--json").json().getAsJsonArray("variants").asList().stream()
                .map(variant -> variant.getAsJsonObject().get("id").getAsString())
                .toList();
        assertThat(variants).hasSize(22);
        Map<String, Long> byGame =
                variants.stream().collect(Collectors.groupingBy(id -> id.split("/")[0], Collectors.counting()));
        for (String game : byGame.keySet()) {
            Path jar = Installation.find(Installation.FOLDER.resolve("plugins"), "org.dolanan.game." + game + "_.*");
            JsonObject verdict = product.run("check", jar.toString(), "--games", "3", "--json")
                    .json();
            assertThat(verdict.get("ok").getAsBoolean()).isTrue();
            assertThat(verdict.get("games").getAsLong()).as(game).isGreaterThan(3 * byGame.get(game));
        }
    }

    @Test
    void aBadFileFailsWithTheLineOfEachProblem() throws Exception {
        Files.writeString(
                home.resolve("ダコン.toml"), "extends = \"dakon/oware\"\n[options]\npits = 40\nrelai = \"none\"\n");
        Product.Output output = new Product(home).run("check", "ダコン.toml", "--json");
        assertThat(output.code()).isEqualTo(1);
        assertThat(JsonParser.parseString(output.out())
                        .getAsJsonObject()
                        .getAsJsonArray("problems")
                        .asList())
                .map(JsonElement::getAsJsonObject)
                .map(problem -> problem.get("file").getAsString() + ":" + problem.get("line"))
                .containsExactly("ダコン.toml:3", "ダコン.toml:4");
    }

    @Test
    void theOptionsReferenceIsInStepWithTheCode() throws Exception {
        assertThat(Files.readString(Path.of("../../docs/options.md")))
                .as("run: releng/run options > docs/options.md")
                .doesNotContainPattern("![\\w.-]+!")
                .isEqualTo(new Product(home).run("options").out());
    }

    @Test
    void theTutorialsFilesPass() throws Exception {
        Matcher example = Pattern.compile("(?s)```toml\n(.*?)```")
                .matcher(Files.readString(Path.of("../../docs/your-own-dakon.md")));
        List<String> files = example.results().map(found -> found.group(1)).toList();
        assertThat(files).hasSize(2);
        for (String text : files) {
            Files.writeString(home.resolve("tutorial.toml"), text);
            assertThat(new Product(home)
                            .run("check", "tutorial.toml", "--games", "3")
                            .out())
                    .startsWith("No problem");
        }
    }
}
