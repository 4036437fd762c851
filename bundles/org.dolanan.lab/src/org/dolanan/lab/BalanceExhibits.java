package org.dolanan.lab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dolanan.api.text.Text;

/** Lays a balance report's figures out, with a series for the variant and one for its parent. */
final class BalanceExhibits {
    private static final int MOST_TARGETS = 20;

    private final Analysis analysis;
    private final Balance own;
    private final List<Balance> both;
    private final List<Text> names;

    BalanceExhibits(Analysis analysis) {
        this.analysis = analysis;
        this.own = analysis.own();
        this.both = Stream.concat(Stream.of(own), analysis.parent().stream()).toList();
        boolean changed = analysis.parent()
                .filter(other -> other.ruleset().variant().equals(own.ruleset().variant()))
                .isPresent();
        this.names = both.stream()
                .map(one -> changed && one == own
                        ? Words.of("changed", one.ruleset().name())
                        : one.ruleset().name())
                .toList();
    }

    List<Exhibit> all() {
        List<Exhibit> exhibits = new ArrayList<>(own.isSolo() ? solo() : contested());
        Exhibit.Histogram.of(
                        Words.of("title.lengths"),
                        names,
                        each(one -> one.skilled().lengths()))
                .ifPresent(exhibits::add);
        exhibits.add(shares("title.endings", OptionalDouble.empty(), endings()));
        events().ifPresent(exhibits::add);
        exhibits.add(method());
        return exhibits;
    }

    private List<Exhibit> contested() {
        return List.of(shares(
                "title.points",
                OptionalDouble.of(1.0 / own.ruleset().traits().players()),
                List.of(
                        row(Words.of("row.first.random"), one -> one.random().points()),
                        row(Words.of("row.first.skilled"), one -> one.skilled().points()),
                        row(Words.of("row.contest"), one -> one.contest().points()))));
    }

    private List<Exhibit> solo() {
        List<Exhibit> exhibits = new ArrayList<>();
        if (!Solved.countsMoves(own.ruleset().traits())) {
            exhibits.add(scaled(
                    "title.score",
                    List.of(
                            new Exhibit.Row(
                                    Words.of("row.random"),
                                    each(one -> Exhibit.Bar.of(one.random().scores()))),
                            new Exhibit.Row(
                                    Words.of("row.skilled"),
                                    each(one -> Exhibit.Bar.of(one.skilled().scores()))))));
            Exhibit.Histogram.of(
                            Words.of("title.scores"),
                            names,
                            each(one -> one.skilled().scores()))
                    .ifPresent(exhibits::add);
        }
        List<Exhibit.Row> rows = new ArrayList<>();
        rows.add(row(Words.of("row.won.random"), one -> one.random().won()));
        rows.add(row(Words.of("row.won.skilled"), one -> one.skilled().won()));
        both.stream()
                .flatMap(one -> one.skilled().targets().stream())
                .distinct()
                .limit(MOST_TARGETS)
                .forEach(target -> rows.add(
                        row(Words.of("row.target", target), one -> one.skilled().met(target))));
        exhibits.add(shares("title.targets", OptionalDouble.empty(), rows));
        return exhibits;
    }

    private List<Exhibit.Row> endings() {
        List<Exhibit.Row> rows = new ArrayList<>();
        if (!own.isSolo()) {
            rows.add(row(Words.of("row.draws.random"), one -> one.random().draws()));
            rows.add(row(Words.of("row.draws.skilled"), one -> one.skilled().draws()));
        }
        rows.add(row(Words.of("row.endless.random"), one -> one.random().unfinished()));
        rows.add(row(Words.of("row.endless.skilled"), one -> one.skilled().unfinished()));
        return rows;
    }

    private Optional<Exhibit> events() {
        List<Map<String, Double>> counts = each(Balance::events);
        List<Exhibit.Row> rows = counts.stream()
                .flatMap(count -> count.keySet().stream())
                .distinct()
                .sorted(Comparator.comparingDouble(event -> -counts.get(0).getOrDefault(event, 0.0)))
                .map(event -> new Exhibit.Row(
                        Text.literal(event),
                        counts.stream()
                                .map(count -> count.getOrDefault(event, 0.0))
                                .map(mean -> Exhibit.Bar.exactly(mean, Words.of("rate", mean)))
                                .toList()))
                .toList();
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(scaled(own.isSolo() ? "title.events.skilled" : "title.events", rows));
    }

    private Exhibit method() {
        List<Text> lines = new ArrayList<>();
        for (int i = 0; i < both.size(); i++) {
            Balance one = both.get(i);
            lines.add(Words.of(
                    own.isSolo() ? "method.solo" : "method",
                    names.get(i),
                    one.random().size(),
                    one.skilled().size(),
                    one.contest().size()));
        }
        lines.add(Words.of("method.skill", analysis.skill(), own.limit()));
        return new Exhibit.Prose(Words.of("title.method"), lines);
    }

    private <T> List<T> each(Function<Balance, T> figure) {
        return both.stream().map(figure).toList();
    }

    private Exhibit.Row row(Text label, Function<Balance, Share> figure) {
        return new Exhibit.Row(label, each(one -> Exhibit.Bar.of(figure.apply(one))));
    }

    private Exhibit shares(String title, OptionalDouble mark, List<Exhibit.Row> rows) {
        return new Exhibit.Bars(Words.of(title), names, rows, 1, mark);
    }

    private Exhibit scaled(String title, List<Exhibit.Row> rows) {
        double top = rows.stream()
                .flatMap(row -> row.bars().stream())
                .mapToDouble(Exhibit.Bar::high)
                .max()
                .orElse(1);
        return new Exhibit.Bars(Words.of(title), names, rows, top, OptionalDouble.empty());
    }
}
