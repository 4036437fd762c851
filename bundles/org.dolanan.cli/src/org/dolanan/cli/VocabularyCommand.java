package org.dolanan.cli;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dolanan.api.language.Kind;
import org.dolanan.api.language.RuleEvent;
import org.dolanan.api.language.Word;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.language.Dictionary;
import org.dolanan.core.text.Words;
import picocli.CommandLine.Command;

/** Prints, as Markdown, the events, values and actions that written rules can name in each installed game. */
@Command(name = "vocabulary")
final class VocabularyCommand implements Runnable {
    private final Host host;
    private final Terminal terminal;

    VocabularyCommand(Host host, Terminal terminal) {
        this.host = host;
        this.terminal = terminal;
    }

    @Override
    public void run() {
        terminal.say(Words.of("vocabulary.title"));
        Dictionary general = new Dictionary(Optional.empty(), true, 2, List.of());
        section(
                Words.of("vocabulary.general"),
                general,
                general.at(general.events().get(0)));
        for (GameEntry game : host.catalog().games().stream()
                .sorted(Comparator.comparing(GameEntry::id))
                .toList()) {
            Dictionary dictionary =
                    host.catalog().ruleset(game.id()).house().rulebook().dictionary();
            if (!dictionary.gameWords().isEmpty()) {
                section(game.name(), dictionary, dictionary.gameWords());
            }
        }
    }

    private void section(Text title, Dictionary dictionary, List<Dictionary.Entry> entries) {
        terminal.say(Words.of("vocabulary.events", title));
        for (RuleEvent<Object> event : dictionary.events()) {
            row(
                    code(event.name()),
                    dictionary.phrase(event),
                    code(event.subject()),
                    event.isQuestion() ? Words.of("vocabulary.question") : Words.of("vocabulary.any"));
        }
        for (boolean actions : List.of(false, true)) {
            List<Dictionary.Entry> rows = entries.stream()
                    .filter(entry -> entry.isAction() == actions)
                    .toList();
            if (!rows.isEmpty()) {
                terminal.say(Words.of(actions ? "vocabulary.actions" : "vocabulary.values"));
                rows.forEach(entry -> word(dictionary, entry));
            }
        }
    }

    private void word(Dictionary dictionary, Dictionary.Entry entry) {
        Word<Object> word = entry.word();
        List<Kind> kinds =
                Stream.concat(word.owner().stream(), word.parameters().stream()).toList();
        List<String> names = placeholders(kinds);
        List<String> parameters = names.subList(word.owner().isPresent() ? 1 : 0, names.size());
        String written = (word.owner().isPresent() ? names.get(0) + "." : "")
                + word.name()
                + (parameters.isEmpty() ? "" : "(" + String.join(", ", parameters) + ")");
        List<Text> spoken = IntStream.range(0, kinds.size())
                .mapToObj(i -> kinds.get(i) == Kind.PLAYER
                        ? Words.of("vocabulary.whose", names.get(i))
                        : Text.literal(names.get(i)))
                .toList();
        List<RuleEvent<Object>> possible = dictionary.events().stream()
                .filter(event -> !entry.isAction() || !event.isQuestion())
                .toList();
        List<String> known = possible.stream()
                .filter(word::isKnownAt)
                .map(event -> code(event.name()))
                .toList();
        row(code(written), entry.phrase(spoken), known.size() == possible.size() ? "" : String.join(", ", known));
    }

    /** Each kind in capitals, and numbered if it comes more than once. */
    private static List<String> placeholders(List<Kind> kinds) {
        return IntStream.range(0, kinds.size())
                .mapToObj(i -> kinds.get(i).name().toUpperCase(Locale.ROOT)
                        + (Collections.frequency(kinds, kinds.get(i)) == 1
                                ? ""
                                : Collections.frequency(kinds.subList(0, i + 1), kinds.get(i))))
                .toList();
    }

    private static String code(String text) {
        return text.isEmpty() ? "" : "`" + text + "`";
    }

    private void row(Object... cells) {
        terminal.say(OptionsCommand.row(cells));
    }
}
