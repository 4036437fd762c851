package org.dolanan.core.score;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dolanan.api.text.Text;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.store.Digests;
import org.dolanan.core.store.UserSettings;
import org.dolanan.core.text.Words;

/**
 * How the games of one variant between the same players have gone, whoever began them.
 *
 * @param wins by seat
 */
public record Tally(List<Integer> wins, int draws) {
    public static Tally of(UserSettings settings, GameInProgress game) {
        return new Tally(
                IntStream.range(0, game.players().size())
                        .mapToObj(seat -> count(settings, key(game, seat)))
                        .toList(),
                count(settings, key(game, Match.NOBODY)));
    }

    /** Counts a finished game, or with -1 takes it out again. */
    public static void add(UserSettings settings, GameInProgress game, int times) {
        List<Integer> winners = game.match().status().winners();
        settings.put((winners.isEmpty() ? List.of(Match.NOBODY) : winners)
                .stream()
                        .map(seat -> key(game, seat))
                        .collect(Collectors.toMap(key -> key, key -> Integer.toString(count(settings, key) + times))));
    }

    public int games() {
        return draws + wins.stream().mapToInt(Integer::intValue).sum();
    }

    /** "Wins so far: You (3), Sari (1)". */
    public Text text(List<Text> names) {
        List<Text> parts = new ArrayList<>();
        for (int seat = 0; seat < Math.min(wins.size(), names.size()); seat++) {
            parts.add(Words.of("tally.seat", names.get(seat), wins.get(seat)));
        }
        parts.add(draws == 0 ? Text.empty() : Words.of("tally.draws", draws));
        return Words.of("tally", Text.join(", ", parts));
    }

    private static int count(UserSettings settings, String key) {
        String count = settings.get(key, "");
        return count.matches("\\d{1,9}") ? Integer.parseInt(count) : 0;
    }

    /** Players who are alike in kind and name are told apart by their order. */
    private static String key(GameInProgress game, int seat) {
        List<String> kinds = IntStream.range(0, game.players().size())
                .mapToObj(each -> game.players().get(each) + "/"
                        + (game.isPerson(each) ? game.name(each).toLowerCase(Locale.ROOT) : ""))
                .toList();
        String who = seat == Match.NOBODY
                ? ""
                : kinds.get(seat) + "/" + Collections.frequency(kinds.subList(0, seat), kinds.get(seat));
        String table = kinds.stream().sorted().collect(Collectors.joining("\n"));
        return "tally/" + game.ruleset().variant() + "/"
                + Digests.of((table + "\n\n" + who).getBytes(StandardCharsets.UTF_8));
    }
}
