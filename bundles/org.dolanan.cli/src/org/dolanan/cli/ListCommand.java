package org.dolanan.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.OpponentEntry;
import org.dolanan.core.catalog.RendererEntry;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Problem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "list")
final class ListCommand implements Runnable {
    private final Host host;
    private final Terminal terminal;

    @Option(names = "--json")
    private boolean json;

    ListCommand(Host host, Terminal terminal) {
        this.host = host;
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Catalog catalog = host.catalog();
        List<Problem> problems = catalog.listedProblems();
        Map<String, Text> renderers = names(catalog.renderers(), RendererEntry::id, RendererEntry::name);
        Map<String, Text> opponents = names(catalog.opponents(), OpponentEntry::id, OpponentEntry::name);
        if (json) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("games", objects(names(catalog.games(), GameEntry::id, GameEntry::name)));
            fields.put("variants", objects(names(catalog.variants(), Variant::id, Variant::name)));
            fields.put("renderers", objects(renderers));
            fields.put("opponents", objects(opponents));
            fields.put("problems", problems.stream().map(Problem::fields).toList());
            terminal.json(fields);
            return;
        }
        printGames();
        terminal.say(Words.of("list.renderers"));
        terminal.table(renderers);
        terminal.say(Words.of("list.opponents"));
        terminal.table(opponents);
        if (!problems.isEmpty()) {
            terminal.say(Words.of("list.problems"));
            problems.forEach(problem -> terminal.say(Text.literal("  " + problem.text())));
        }
    }

    void printGames() {
        Catalog catalog = host.catalog();
        if (catalog.games().isEmpty()) {
            terminal.say(Words.of("list.empty"));
        }
        for (GameEntry game : catalog.games()) {
            terminal.say(game.name());
            terminal.table(names(catalog.variants(game), Variant::id, Variant::name));
        }
    }

    private static <T> Map<String, Text> names(List<T> entries, Function<T, String> id, Function<T, Text> name) {
        Map<String, Text> names = new LinkedHashMap<>();
        entries.forEach(entry -> names.put(id.apply(entry), name.apply(entry)));
        return names;
    }

    private static List<Map<String, String>> objects(Map<String, Text> names) {
        List<Map<String, String>> objects = new ArrayList<>();
        names.forEach((id, name) -> objects.add(new TreeMap<>(Map.of("id", id, "name", name.toString()))));
        return objects;
    }
}
