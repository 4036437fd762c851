package org.dolanan.core.language;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dolanan.api.language.Kind;
import org.dolanan.api.language.RuleEvent;
import org.dolanan.api.text.Text;
import org.dolanan.core.text.Words;

/** What can be written at one event, each piece with its plain words: for menus, for completion and for the reference. */
public final class Phrasebook {
    /** Something to write and its words or, if it has choices of its own, only a heading for them. */
    public record Choice(String code, Text words, List<Choice> choices) {}

    private static final Pattern BEFORE_CARET =
            Pattern.compile("((?:[\\p{L}_][\\p{L}\\d_]*+(?:\\([^()]*+\\))?+\\.)*+)[\\p{L}\\d_]*+$");
    private static final Pattern VARIABLE = Pattern.compile("([\\p{L}_]\\w*) +in +([\\w.]+)");
    private static final Pattern ACTION_STARTS = Pattern.compile("(?s)(.*\\n)?\\s*(for [^:\\n]*:\\s*)*");

    private final Scope scope;

    public Phrasebook(Dictionary dictionary, RuleEvent<Object> event) {
        scope = new Scope(dictionary, event, new HashSet<>());
    }

    /** Ready conditions, under a heading for each thing that they can be about. */
    public List<Choice> conditions() {
        List<Choice> choices = new ArrayList<>();
        for (String thing : things()) {
            Term.One term = term(thing);
            choices.add(new Choice(thing, term.phrase(), about(thing + ".", Optional.of(term.kind()))));
        }
        choices.removeIf(choice -> choice.choices().isEmpty());
        choices.add(new Choice("", Words.of("menu.game"), about("", Optional.empty())));
        return choices;
    }

    private List<Choice> about(String prefix, Optional<Kind> owner) {
        List<Choice> choices = new ArrayList<>();
        for (String name : scope.names(owner, false)) {
            String code = prefix + name;
            Optional<Term> found = tryTerm(code);
            if (found.orElse(null) instanceof Term.One one && one.kind() == Kind.CONDITION) {
                choices.addAll(List.of(value(code), value("not " + code)));
            } else if (found.orElse(null) instanceof Term.One one && one.kind() == Kind.NUMBER) {
                String rival = prefix.equals("me.") && scope.given("them").isPresent() ? "them." + name : "";
                choices.add(new Choice(
                        code,
                        one.phrase(),
                        Stream.of("1", rival)
                                .filter(other -> !other.isEmpty())
                                .flatMap(other ->
                                        Parser.COMPARISONS.stream().map(sign -> value(code + " " + sign + " " + other)))
                                .toList()));
            } else if (found.orElse(null) instanceof Term.Many many) {
                String letter = many.kind().name().substring(0, 1);
                scope.entries(Optional.of(many.kind()), false).stream()
                        .limit(1)
                        .flatMap(entry -> Stream.of("any", "all")
                                .map(fold -> fold + "(" + letter + " in " + code + ": " + letter + "."
                                        + entry.word().name() + " > 1)"))
                        .filter(fold -> tryTerm(fold).isPresent())
                        .forEach(fold -> choices.add(value(fold)));
            }
        }
        return choices;
    }

    /** Ready actions, with a choice among the things that each can be done to. */
    public List<Choice> actions() {
        List<Choice> choices = new ArrayList<>();
        for (Dictionary.Entry entry : scope.entries(Optional.empty(), true)) {
            List<Kind> kinds = entry.word().parameters();
            List<Choice> ways = arguments(kinds).stream()
                    .map(arguments -> action(
                            entry.word().name() + (kinds.isEmpty() ? "" : "(" + String.join(", ", arguments) + ")")))
                    .toList();
            if (!ways.isEmpty()) {
                choices.add(
                        ways.size() == 1
                                ? ways.get(0)
                                : new Choice("", entry.phrase(placeholders(scope.dictionary, kinds)), ways));
            }
        }
        for (String counter : scope.event.isQuestion() ? List.<String>of() : scope.dictionary.counters()) {
            String name = "me." + counter;
            choices.add(new Choice(
                    "",
                    term(name).phrase(),
                    Stream.of(name + " + 1", name + " - 1", "0")
                            .map(to -> action("set " + name + " = " + to))
                            .toList()));
        }
        return choices;
    }

    /** "a pit", "a player’s": what stands for each argument where none is given. */
    private static List<Text> placeholders(Dictionary dictionary, List<Kind> kinds) {
        return kinds.stream()
                .map(kind ->
                        kind == Kind.PLAYER ? Words.of("menu.whose") : Words.of("menu.some", dictionary.noun(kind)))
                .toList();
    }

    /** Every way to fill some arguments in which no thing comes twice. */
    private List<List<String>> arguments(List<Kind> kinds) {
        List<List<String>> ways = List.of(List.of());
        for (Kind kind : kinds) {
            List<String> fitting = kind == Kind.NUMBER
                    ? List.of("1")
                    : kind == Kind.CONDITION
                            ? List.of("true")
                            : things().stream()
                                    .filter(thing -> term(thing).kind() == kind)
                                    .toList();
            ways = ways.stream()
                    .flatMap(way -> fitting.stream()
                            .filter(next -> kind == Kind.NUMBER || !way.contains(next))
                            .map(next ->
                                    Stream.concat(way.stream(), Stream.of(next)).toList()))
                    .toList();
        }
        return ways;
    }

    /** The things and players that have a name of their own, and those one step from the event's subject. */
    private List<String> things() {
        String subject = scope.event.subject();
        Stream<String> near = subject.isEmpty()
                ? Stream.empty()
                : scope.names(Optional.of(scope.event.subjectKind()), false).stream()
                        .map(name -> subject + "." + name);
        return Stream.of(Stream.of(subject), near, scope.names(Optional.empty(), false).stream())
                .flatMap(names -> names)
                .distinct()
                .filter(code -> tryTerm(code).orElse(null) instanceof Term.One one
                        && one.kind() != Kind.NUMBER
                        && one.kind() != Kind.CONDITION
                        && !(one.kind() == Kind.PLAYER && code.contains(".")))
                .toList();
    }

    /** The names that could complete the one that a text ends in. Actions stand one to a line. */
    public List<Choice> completions(String before, boolean actions) {
        String line = before.substring(before.lastIndexOf('\n') + 1);
        Matcher end = BEFORE_CARET.matcher(line);
        if (line.length() > Parser.MAX_LENGTH || !end.find()) {
            return List.of();
        }
        String path = end.group(1);
        String stem = line.substring(end.end(1)).toLowerCase(Locale.ROOT);
        try {
            Scope inside = scope;
            for (MatchResult variable : VARIABLE.matcher(line).results().toList()) {
                inside = inside.with(
                        new Token(variable.group(1), 0),
                        new Expressions(inside)
                                .many(Parser.expression(variable.group(2)))
                                .kind());
            }
            Expressions here = new Expressions(inside);
            Optional<Kind> owner = path.isEmpty()
                    ? Optional.empty()
                    : Optional.of(here.one(Parser.expression(path.substring(0, path.length() - 1)))
                            .kind());
            boolean acting = actions
                    && path.isEmpty()
                    && ACTION_STARTS.matcher(line.substring(0, end.start())).matches();
            return inside.names(owner, acting).stream()
                    .filter(name -> name.startsWith(stem))
                    .map(name -> new Choice(name, explain(here, path, owner, name, acting), List.of()))
                    .toList();
        } catch (Mistake unfinished) {
            return List.of();
        }
    }

    private Text explain(Expressions here, String path, Optional<Kind> owner, String name, boolean acting) {
        try {
            return acting
                    ? action(name).words()
                    : here.any(Parser.expression(path + name)).phrase();
        } catch (Mistake needsArguments) {
            return here.scope().entries(owner, acting).stream()
                    .filter(entry -> entry.word().name().equals(name))
                    .map(entry -> entry.phrase(placeholders(
                            scope.dictionary,
                            Stream.concat(owner.stream(), entry.word().parameters().stream())
                                    .toList())))
                    .findFirst()
                    .orElse(Text.empty());
        }
    }

    private Choice value(String code) {
        return new Choice(code, term(code).phrase(), List.of());
    }

    private Choice action(String code) {
        return new Choice(code, new Actions(scope).compile(Parser.action(code)).phrase(), List.of());
    }

    private Term.One term(String code) {
        return new Expressions(scope).one(Parser.expression(code));
    }

    private Optional<Term> tryTerm(String code) {
        try {
            return Optional.of(new Expressions(scope).any(Parser.expression(code)));
        } catch (Mistake needsArguments) {
            return Optional.empty();
        }
    }
}
