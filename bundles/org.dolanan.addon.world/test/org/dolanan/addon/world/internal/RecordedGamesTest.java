package org.dolanan.addon.world.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Notation;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;
import org.dolanan.game.dakon.state.Moves;
import org.dolanan.game.dakon.state.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the games that StoneShark/MancalaGames recorded. The file's heading gives its columns. */
class RecordedGamesTest {
    private static final Path FILE = Path.of("test/org/dolanan/addon/world/internal/family_games.tsv");

    /** docs/games/world-differences.md says why each is left out. */
    private static final Set<String> NOT_SHIPPED =
            Set.of("ali-guli-mane", "hoyito-ii", "je-ki-n-je", "mbangbi", "sadeqa", "sadeqa-ii");

    /** That program keeps these games' captured seeds elsewhere: in one store for both players, or in a claimed pit. */
    private static final Set<String> OTHER_STORES = Set.of("deka", "embeli", "nambayi", "qelat");

    private static List<String[]> recordings() throws IOException {
        return Files.readAllLines(FILE).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t"))
                .toList();
    }

    @Test
    void everyRecordedGameIsShippedOrKnownNotToBe() throws IOException {
        assertThat(World.games())
                .hasSize(93)
                .hasSameElementsAs(recordings().stream()
                        .map(row -> row[0])
                        .filter(game -> !NOT_SHIPPED.contains(game))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("org.dolanan.addon.world.internal.World#games")
    void itsRecordingsReplay(String game) throws IOException {
        Rules<Position, Integer> rules = World.ruleset(game).rules();
        assertThat(recordings().stream().filter(row -> row[0].equals(game)))
                .hasSize(5)
                .allSatisfy(row -> replay(rules, row));
    }

    private static void replay(Rules<Position, Integer> rules, String[] row) {
        Notation<Position, Integer> notation = rules.notation();
        Position after = rules.start(Dice.seeded(0));
        assertThat(notation.formatPosition(after)).startsWith(row[1] + " ");
        Position before = after;
        for (String move : row[2].split(" ")) {
            before = after;
            assertThat(rules.moves(before).stream().map(Moves::format))
                    .as("legal in %s", notation.formatPosition(before))
                    .contains(move);
            after = rules.apply(before, notation.parseMove(before, move));
        }
        if (!OTHER_STORES.contains(row[0])) {
            assertThat(notation.formatPosition(before)).startsWith(row[3] + " ");
        }
        assertThat(String.valueOf(before.turn() + 1)).isEqualTo(row[4]);
        assertThat(rules.moves(before).stream().map(Moves::format)).containsExactly(row[5].split(" "));
        Status status = rules.status(after);
        String winner = status.winners().isEmpty()
                ? "0"
                : String.valueOf(status.winners().get(0) + 1);
        assertThat(status.isOver() ? winner : "-").isEqualTo(row[6]);
    }
}
