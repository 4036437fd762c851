package org.dolanan.core.catalog;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.dolanan.api.option.Option;
import org.dolanan.api.text.Text;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.ProblemsException;
import org.dolanan.core.variant.TomlValues;

/** A variant's rules in words, with what differs from its parent marked. */
public final class RuleText {
    /** One rule. */
    public record Line(Text text, boolean changed) {}

    private RuleText() {}

    /** The rules, compared with those of a parent if there is one. This runs plug-in code. */
    public static List<Line> of(Ruleset ruleset, Optional<Ruleset> parent) {
        List<String> inherited =
                sentences(parent.orElse(ruleset)).stream().map(Text::toString).toList();
        return sentences(ruleset).stream()
                .map(text -> new Line(text, !inherited.contains(text.toString())))
                .toList();
    }

    /**
     * What to compare rules with: their variant if options were laid over it, and otherwise that variant's parent.
     * This runs plug-in code.
     */
    public static Optional<Ruleset> baseline(Catalog catalog, Variant variant, Ruleset ruleset) {
        Ruleset plain = catalog.ruleset(variant, Map.of());
        return plain.options().distinctive().equals(ruleset.options().distinctive())
                ? catalog.parent(variant).map(parent -> catalog.ruleset(parent, Map.of()))
                : Optional.of(plain);
    }

    /** How some rules differ from those that they were made from. */
    public record Difference(Text parent, List<Text> sentences) {}

    /** The difference from the {@link #baseline}, if there is any. This runs plug-in code. */
    public static Optional<Difference> difference(Catalog catalog, Ruleset ruleset) {
        return baseline(catalog, ruleset)
                .map(parent -> {
                    List<String> findings = ruleset.guarded().findings().stream()
                            .map(Text::toString)
                            .toList();
                    List<Text> changed = of(ruleset, Optional.of(parent)).stream()
                            .filter(Line::changed)
                            .map(Line::text)
                            .filter(text -> !findings.contains(text.toString()))
                            .toList();
                    return new Difference(parent.name(), changed.isEmpty() ? changedOptions(ruleset, parent) : changed);
                })
                .filter(found -> !found.sentences().isEmpty());
    }

    /** For a change that only takes a sentence away. */
    private static List<Text> changedOptions(Ruleset ruleset, Ruleset parent) {
        return ruleset.declared().stream()
                .filter(option -> !Objects.equals(
                        ruleset.options().distinctive().get(option.key()),
                        parent.options().distinctive().get(option.key())))
                .map(option -> sentence(option, ruleset))
                .toList();
    }

    private static Text sentence(Option<?> option, Ruleset ruleset) {
        Object value = ruleset.options().resolved().getOrDefault(option.key(), "");
        return Words.of(
                "rule.option",
                option.label(),
                option.choices().containsKey(value)
                        ? option.choiceLabel(value.toString())
                        : value instanceof Boolean on
                                ? Words.of(on ? "rule.on" : "rule.off")
                                : TomlValues.format(value));
    }

    /** The same for rules whose variant may have gone or been broken since. */
    public static Optional<Ruleset> baseline(Catalog catalog, Ruleset ruleset) {
        try {
            return catalog.find(ruleset.variant()).flatMap(variant -> baseline(catalog, variant, ruleset));
        } catch (ProblemsException brokenSince) {
            return Optional.empty();
        }
    }

    private static List<Text> sentences(Ruleset ruleset) {
        List<Text> added = ruleset.house().isPlain()
                ? ruleset.guarded().findings()
                : ruleset.house().sentences();
        Stream<Text> stage = ruleset.stage().stream()
                .flatMap(found -> Stream.of(
                        Text.join(
                                " ",
                                List.of(
                                        Words.of("rule.stage", found.number(), found.count(), found.name()),
                                        found.description())),
                        found.stars().size() < 2
                                ? Text.empty()
                                : Words.of(
                                        "rule.stars."
                                                + ruleset.traits().metrics().get(0),
                                        found.stars().get(0),
                                        found.stars().get(1))));
        return Stream.of(stage, gamesOwn(ruleset).stream(), added.stream())
                .flatMap(part -> part)
                .filter(text -> !text.isEmpty())
                .toList();
    }

    private static List<Text> gamesOwn(Ruleset ruleset) {
        List<Text> described = List.copyOf(ruleset.guarded().describe());
        if (!described.isEmpty()) {
            return described;
        }
        return ruleset.declared().stream()
                .map(option -> sentence(option, ruleset))
                .toList();
    }
}
