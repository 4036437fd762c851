package org.dolanan.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.DeflaterInputStream;
import org.dolanan.core.catalog.Projects;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.record.SharedText;
import org.dolanan.core.store.Home;
import org.junit.jupiter.api.Test;

class SharedTextTest extends HostFixture {
    private static final String RULE =
            "[[rules]]\nname = \"Bonus\"\nwhen = \"move-ended\"\nif = \"moves == 3\"\nthen = \"win\"\n";

    private Host friend(String... projects) {
        return Host.open(
                new Home(home.resolve("friend")),
                problems ->
                        Projects.declarations(Stream.of(projects).map(Path::of).toArray(Path[]::new)));
    }

    @Test
    void aGameSurvivesAChatMessageWithItsRules() throws IOException {
        Match match = Match.start(
                        host.catalog()
                                .ruleset(variant("mine.toml", "extends = \"race\"\n[options]\ngoal = 30\n" + RULE)
                                        .toString()),
                        3)
                .playAll(List.of("1", "2"));
        String text = SharedText.of(host.catalog(), GameInProgress.of(match, List.of("human", "plodder")));
        assertThat(text).matches("dolanan:[A-Za-z0-9+/]{50,450}");
        try (Host friend = friend("test/race")) {
            for (String sent : List.of(
                    text,
                    "> Try this: `" + text.replaceAll(".{40}", "$0\r\n> ") + "` and tell me :)",
                    "D" + text.substring(1).replaceAll(".{25}", "$0\u200B") + ". Bye")) {
                Match pasted = SharedText.paste(friend, sent).game().match();
                assertThat(pasted.position()).isEqualTo(match.position());
                assertThat(pasted.ruleset().options().resolved())
                        .isEqualTo(match.ruleset().options().resolved());
            }
            for (String broken :
                    List.of(text.substring(0, text.length() - 9), text.substring(0, 60) + text.substring(61))) {
                assertThatThrownBy(() -> SharedText.paste(friend, broken))
                        .hasMessageContaining("cut short or was changed");
            }
        }
        try (Host friend = friend("test/laps")) {
            assertThatThrownBy(() -> SharedText.paste(friend, text))
                    .hasMessageMatching("The pasted text needs the plug-in \\S*race.*");
        }
    }

    @Test
    void aVariantArrivesWithItsParentAndDisplacesNoFile() throws IOException {
        variant("base.toml", "extends = \"race\"\n[options]\ngoal = 30\n");
        String text = SharedText.of(
                host.catalog(),
                host.catalog()
                        .variant(variant("child.toml", "extends = \"base.toml\"\n" + RULE)
                                .toString()));
        Path own = Files.writeString(
                Files.createDirectories(home.resolve("friend/variants")).resolve("base.toml"), "extends = \"race\"\n");
        try (Host friend = friend("test/laps")) {
            assertThatThrownBy(() -> SharedText.paste(friend, text)).hasMessageContaining("needs the plug-in");
        }
        try (Host friend = friend("test/race")) {
            for (int time = 0; time < 2; time++) {
                Ruleset pasted = SharedText.paste(friend, text).game().ruleset();
                assertThat(pasted.variant()).isEqualTo("race/child");
                assertThat(pasted.options().distinctive())
                        .containsKey("house.rules")
                        .extractingByKey("goal")
                        .hasToString("30");
            }
        }
        assertThat(own).hasContent("extends = \"race\"");
        assertThat(own.getParent().toFile().list()).containsExactlyInAnyOrder("base.toml", "base-2.toml", "child.toml");
    }

    private static String packed(String json) throws IOException {
        return "dolanan:"
                + Base64.getEncoder()
                        .encodeToString(
                                new DeflaterInputStream(new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8)))
                                        .readAllBytes());
    }

    @Test
    void aTextNamesNoPlaceAndHasALimit() throws IOException {
        String text = packed(
                "{\"format\": 2, \"needs\": [], \"files\": [{\"name\": \"../../up\", \"text\": \"extends = 'race'\"}]}");
        assertThat(SharedText.paste(host, text).variant().orElseThrow().path())
                .contains(home.resolve("variants/up.toml"));
        assertThatThrownBy(() -> SharedText.paste(host, packed(" ".repeat(5 << 20))))
                .hasMessageContaining("too large");
        assertThatThrownBy(() -> SharedText.paste(host, packed("{\"format\": 9}")))
                .hasMessageContaining("newer");
        assertThatThrownBy(() -> SharedText.paste(host, "hello")).hasMessageContaining("not a copied game");
    }
}
