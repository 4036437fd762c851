package org.dolanan.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Projects;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.match.Match;
import org.dolanan.core.player.Computer;
import org.dolanan.core.player.ComputerSpec;
import org.dolanan.core.player.Effort;
import org.dolanan.core.player.Errors;
import org.dolanan.core.player.Learning;
import org.dolanan.core.session.Autoplay;
import org.dolanan.core.store.Home;
import org.dolanan.core.variant.TomlValues;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The lab on real mancalas, against values that plain minimax gives. */
class HonestLabTest extends LabFixture {
    @BeforeEach
    @Override
    void openHost() {
        host = Host.open(
                new Home(home),
                problems -> Projects.declarations(
                        Path.of("../org.dolanan.game.dakon"), Path.of("../org.dolanan.opponents")));
    }

    /** 1, 0 or -1 for seat 0, by every line to its end. */
    private static int minimax(Rules<Object, Object> rules, Object state) {
        Status status = rules.status(state);
        if (status.isOver()) {
            return status.winners().isEmpty() ? 0 : 1 - 2 * status.winners().get(0);
        }
        int sign = 1 - 2 * status.turn();
        int best = -1;
        for (Object move : rules.moves(state)) {
            best = best == 1 ? 1 : Math.max(best, sign * minimax(rules, rules.apply(state, move)));
        }
        return sign * best;
    }

    private Balance proven(Ruleset ruleset) {
        Survey survey = new Survey(host, ruleset, 1, false).withLadder(List.of(1L), 1);
        survey.prove(Effort.ofNodes(3_000_000));
        return survey.balance();
    }

    @Test
    void aProofNamesTheSideThatMinimaxDoes() {
        Set<Integer> seen = new HashSet<>();
        for (String variant : List.of("javanese", "kalah", "oware")) {
            for (String house : List.of(
                    "house.target=0",
                    "house.pie-rule=true",
                    "house.misere=true",
                    "house.target=4",
                    "house.move-limit=5")) {
                for (String board : List.of("2 1", "2 2", "2 3", "3 1")) {
                    Ruleset ruleset = host.catalog()
                            .ruleset(
                                    "dakon/" + variant,
                                    house,
                                    "pits=" + board.charAt(0),
                                    "seeds=" + board.charAt(2),
                                    "idle-limit=8");
                    int value = minimax(ruleset.rules(), Match.start(ruleset, 1).state());
                    assertThat(proven(ruleset).favours())
                            .as("%s %s %s", variant, house, board)
                            .hasValue(value < 0 ? 2 : value);
                    seen.add(value);
                }
            }
        }
        assertThat(seen).containsOnly(-1, 0, 1);
    }

    @Test
    void everySmallJavaneseBoardIsProven() {
        for (int pits = 1; pits <= 3; pits++) {
            for (int seeds = 1; seeds <= 6; seeds++) {
                assertThat(proven(host.catalog().ruleset("dakon", "pits=" + pits, "seeds=" + seeds))
                                .proof())
                        .as("%d by %d", pits, seeds)
                        .isPresent();
            }
        }
    }

    @Test
    void theStrengthsFollowFromTheRequestAlone() {
        assertThat(Analysis.strengths(Analysis.USUAL)).containsExactly(30L, 300L, 1000L, 3000L);
        assertThat(Analysis.strengths(Effort.ofTime(Duration.ofMinutes(2)))).endsWith(3000L, 10_000L);
        assertThat(Analysis.strengths(Effort.ofNodes(2000))).containsExactly(30L, 300L, 1000L, 2000L);
    }

    private static Series series(int wins, int losses, int copies) {
        return new Series(IntStream.range(0, (wins + losses) * copies)
                .mapToObj(game -> new Series.Game(
                        0,
                        Status.won(game / copies < wins ? 0 : 1, 0, 0),
                        9,
                        game / copies,
                        new Series.Course(0, 0, 1),
                        Optional.empty()))
                .toList());
    }

    private Balance sampled(Series lower, Series upper) {
        return new Balance(
                host.catalog().ruleset("dakon"),
                new FirstTurn(List.of(), true),
                OptionalInt.empty(),
                Series.NONE,
                new TreeMap<>(Map.of(1000L, lower, 3000L, upper)),
                series(10, 90, 1),
                Map.of());
    }

    @Test
    void aClaimNeedsBothTopStrengthsAndGamesThatDiffer() {
        assertThat(sampled(series(200, 200, 1), series(210, 190, 1)).favours()).hasValue(0);
        assertThat(sampled(series(30, 70, 1), series(20, 80, 1)).favours()).hasValue(2);
        assertThat(sampled(series(20, 20, 1), series(20, 20, 1)).favours()).isEmpty();
        assertThat(sampled(series(3, 0, 60), series(3, 0, 60)).favours()).isEmpty();
        Balance split = sampled(series(30, 70, 1), series(80, 20, 1));
        assertThat(split.favours()).isEmpty();
        assertThat(Text.join(" ", new Verdict(split, Optional.empty()).sentences())
                        .toString())
                .contains("not known yet", "The strengths disagree", "worse than random");
        assertThat(sampled(Series.NONE, Series.NONE).share()).isEmpty();
    }

    @Test
    void aSimultaneousOpeningIsNotAlwaysPlayedTheSameWay() {
        Ruleset congkak = host.catalog().ruleset("dakon/congkak", "rounds=1");
        ComputerSpec player = ComputerSpec.named("alpha-beta", host.catalog(), congkak)
                .with(Effort.ofNodes(500))
                .erring(Errors.NONE);
        Results results = Tournament.play(
                host, congkak, new Tournament.Plan(List.of(player), 20, 1, 0, 1000, 1, Optional.empty()), this);
        assertThat(results.standings().get(0).distinct()).isGreaterThanOrEqualTo(14);
    }

    @Test
    void tuningPutsAProvenDrawFirstAndSkipsWhatGivesNoGame() {
        List<Candidate> ranked = new Tuner(host, this)
                .tune(
                        host.catalog().variant("dakon/kalah"),
                        TomlValues.assignments(List.of("pits=2")),
                        Variations.of(List.of("seeds=0..3", "house.move-limit = 0,2")),
                        1,
                        Duration.ofSeconds(2));
        assertThat(ranked)
                .hasSize(6)
                .allMatch(candidate -> candidate.balance().proof().isPresent());
        assertThat(ranked)
                .extracting(candidate -> candidate.balance().favours().getAsInt() > 0)
                .isSorted()
                .contains(false, true);
        assertThat(warnings).singleElement().asString().contains("seeds");
        assertThat(Variations.of(List.of("a=[1,2],3", "b=x; y")))
                .containsExactly(
                        Map.of("a", List.of(1L, 2L), "b", "x"),
                        Map.of("a", List.of(1L, 2L), "b", "y"),
                        Map.of("a", 3L, "b", "x"),
                        Map.of("a", 3L, "b", "y"));
        assertThatThrownBy(() -> Variations.of(List.of("seeds=1..999999999"))).hasMessageContaining("500");
    }

    @Test
    void earlierReportsAreKeptWithWhatChanged() {
        ReportHistory history = new ReportHistory(host.home());
        LocalDateTime noon = LocalDateTime.of(2030, 1, 2, 12, 0);
        assertThat(history.add(proven(host.catalog().ruleset("dakon", "pits=2", "seeds=1")), noon))
                .isEmpty();
        assertThat(history.add(proven(host.catalog().ruleset("dakon", "pits=2", "seeds=2")), noon.plusHours(1))
                        .orElseThrow()
                        .toString())
                .containsSubsequence("2030-01-02 13:00", "seeds = [2]", "proven", "2030-01-02 12:00");
    }

    @Test
    void aReportThatTheSecondReleaseKeptIsStillShown() throws IOException {
        Path stored = Path.of("../../releng/compat/1.1.0/home");
        for (String file : List.of("variants/lima.toml", "reports/506df516aa3b1afcfcfcb65a.json")) {
            Files.createDirectories(home.resolve(file).getParent());
            Files.copy(stored.resolve(file), home.resolve(file));
        }
        closeHost();
        openHost();
        Balance again = proven(host.catalog().ruleset("dakon/lima"));
        assertThat(new ReportHistory(host.home())
                        .add(again, LocalDateTime.of(2030, 1, 2, 12, 0))
                        .orElseThrow()
                        .toString())
                .containsSubsequence("2030-01-02 12:00", "as it is", "2026-12-30 05:39", "1 wins, proven");
    }

    @Test
    void whatIsLearntRepeatsIsKeptAndLeavesTheFirstMoveAlone() throws IOException {
        Ruleset oware = host.catalog().ruleset("dakon/oware", "pits=4", "seeds=3");
        Supplier<List<String>> game = () -> {
            try (Computer hard = new Computer(
                    ComputerSpec.named("hard", host.catalog(), oware).with(Effort.ofNodes(200)),
                    host,
                    (task, done) -> {})) {
                return new Autoplay(List.of(hard, hard), 20, played -> true)
                        .play(Match.start(oware, 1))
                        .moves();
            }
        };
        List<String> cold = game.get();
        Learning.Learnt learnt =
                host.learning().of(host, oware).await((task, done) -> {}).orElseThrow();
        assertThat(learnt.share()).isGreaterThan(0.6);
        host.close();
        openHost();
        assertThat(host.learning().of(host, oware).await((task, done) -> fail("It was not cached")))
                .hasValue(learnt);
        assertThat(game.get()).isEqualTo(cold);
    }
}
