package org.dolanan.cli;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dolanan.api.option.Option;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.PartEntry;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Binder;
import org.dolanan.core.variant.PartSource;
import org.dolanan.core.variant.TomlValues;
import picocli.CommandLine.Command;

@Command(name = "options")
final class OptionsCommand implements Runnable {
    private final Host host;
    private final Terminal terminal;

    OptionsCommand(Host host, Terminal terminal) {
        this.host = host;
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Catalog catalog = host.catalog();
        terminal.say(Words.of("options.title"));
        for (GameEntry game : catalog.games().stream()
                .sorted(Comparator.comparing(GameEntry::id))
                .toList()) {
            terminal.say(Words.of("options.game", game.name(), game.id()));
            table(host.options(game.id()), catalog.partSource(game));
            for (PartEntry part : catalog.parts(game)) {
                terminal.say(Words.of("options.part", part.id(), part.option(), part.name()));
                table(
                        host.guard()
                                .call(
                                        part.code().suspect(),
                                        () -> List.copyOf(part.load().options())),
                        catalog.partSource(game));
            }
        }
    }

    private void table(List<Option<?>> options, PartSource parts) {
        if (options.isEmpty()) {
            terminal.say(Words.of("options.none"));
        }
        Binder.grouped(options).forEach((heading, group) -> {
            if (!heading.isEmpty()) {
                terminal.say(Text.literal("\n**" + heading + "**"));
            }
            rows(group, parts);
        });
    }

    private void rows(List<Option<?>> options, PartSource parts) {
        terminal.say(Words.of("options.head"));
        for (Option<?> option : options) {
            terminal.say(row(
                    "`" + option.key() + "`",
                    "`" + TomlValues.format(option.initial()) + "`",
                    option.kind() == Option.Kind.CHOICE ? choices(option) : Binder.allowed(option, parts),
                    option.help()));
        }
    }

    /** Each value, with the form's words for it where those say more. */
    private static Text choices(Option<?> option) {
        return Text.join(
                ", ",
                option.choices().keySet().stream()
                        .map(name -> {
                            String label = option.choiceLabel(name).toString();
                            return Text.literal("`" + name + "`"
                                    + (label.equalsIgnoreCase(name.replace('-', ' ')) ? "" : " (" + label + ")"));
                        })
                        .toList());
    }

    /** One row of a Markdown table. */
    static Text row(Object... cells) {
        return Text.literal(Stream.of(cells)
                .map(cell -> cell.toString().replace("|", "\\|").replace("<", "&lt;"))
                .collect(Collectors.joining(" | ", "| ", " |")));
    }
}
