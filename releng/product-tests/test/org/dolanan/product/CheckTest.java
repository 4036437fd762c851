package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
    @TempDir
    Path home;

    @Test
    void everyShippedVariantPasses() throws Exception {
        Product product = new Product(home);
        List<JsonElement> variants =
                product.run("list", "--json").json().getAsJsonArray("variants").asList();
        assertThat(variants).hasSize(22);
        for (JsonElement variant : variants) {
            String id = variant.getAsJsonObject().get("id").getAsString();
            Product.Output output = product.run("check", id, "--games", "3", "--json");
            assertThat(output.out()).as(id).contains("\"ok\":true");
            assertThat(output.json().get("moves").getAsLong()).as(id).isPositive();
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
