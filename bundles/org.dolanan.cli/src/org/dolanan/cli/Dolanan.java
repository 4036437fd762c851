package org.dolanan.cli;

import java.nio.file.InvalidPathException;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.concurrent.Callable;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.Launch;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.match.Sitting;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The top command, which opens the workbench and gives the others their surroundings. */
@Command(name = "dolanan", mixinStandardHelpOptions = true, scope = ScopeType.INHERIT, sortOptions = false)
final class Dolanan implements Callable<Integer> {
    static final int BAD_INPUT = 1;
    static final int WRONG_USAGE = 2;

    private final Host host;
    private final Terminal terminal;
    private final Desktop desktop;

    Dolanan(Host host, Terminal terminal, Desktop desktop) {
        this.host = host;
        this.terminal = terminal;
        this.desktop = desktop;
    }

    int execute(String version, String... arguments) {
        CommandLine line = new CommandLine(this)
                .addSubcommand(new OpenCommand(host, this))
                .addSubcommand(new ListCommand(host, terminal))
                .addSubcommand(new RulesCommand(host, terminal))
                .addSubcommand(new PlayCommand(host, terminal))
                .addSubcommand(new ReplayCommand(host, terminal))
                .addSubcommand(new PerftCommand(host, terminal))
                .addSubcommand(new SolveCommand(host, terminal))
                .addSubcommand(new MatchCommand(host, terminal))
                .addSubcommand(new AnalyzeCommand(host, terminal))
                .addSubcommand(new BenchCommand(host, terminal))
                .addSubcommand(new CheckCommand(host, terminal))
                .addSubcommand(new OptionsCommand(host, terminal))
                .setResourceBundle(ResourceBundle.getBundle("org.dolanan.cli.help"))
                .setExpandAtFiles(false)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setParameterExceptionHandler((mistake, given) -> wrongUsage(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure));
        line.getCommandSpec().version("Dolanan " + version);
        line.getSubcommands()
                .values()
                .forEach(command -> command.getCommandSpec().version("Dolanan " + version));
        return line.execute(arguments);
    }

    private int wrongUsage(ParameterException mistake) {
        terminal.warn(Text.literal(String.valueOf(mistake.getMessage())));
        UnmatchedArgumentException.printSuggestions(mistake, terminal.err());
        terminal.warn(
                Words.of("usage", mistake.getCommandLine().getCommandSpec().qualifiedName()));
        return WRONG_USAGE;
    }

    private int failed(Exception failure) {
        if (failure instanceof BadInputException
                || failure instanceof PluginFault
                || failure instanceof InvalidPathException) {
            terminal.warn(Text.literal(String.valueOf(failure.getMessage())));
        } else {
            host.log().write("A command failed", failure);
            terminal.warn(Words.of("failed", failure, host.log().file()));
        }
        return BAD_INPUT;
    }

    @Override
    public Integer call() throws Exception {
        return open(Optional.empty());
    }

    int open(Optional<Sitting> game) throws Exception {
        if (desktop.hasDisplay()) {
            return desktop.open(new Launch(host, game));
        }
        terminal.warn(Words.of("display.none"));
        new ListCommand(host, terminal).printGames();
        Catalog catalog = host.catalog();
        Optional<Ruleset> example = game.map(Sitting::ruleset)
                .or(() -> catalog.games().stream()
                        .min(Comparator.comparing(GameEntry::id, Comparator.comparing(id -> !isForTwo(id))))
                        .map(entry -> host.ruleset(catalog.variant(entry.id()), Map.of())));
        String command = System.getenv().getOrDefault("DOLANAN_COMMAND", "dolanan");
        example.ifPresent(ruleset -> terminal.say(Words.of(
                "display.instead",
                command,
                ruleset.variant(),
                Sitting.HUMAN + ",easy".repeat(ruleset.traits().players() - 1))));
        return BAD_INPUT;
    }

    private boolean isForTwo(String game) {
        try {
            return host.ruleset(host.catalog().variant(game), Map.of()).traits().players() == 2;
        } catch (BadInputException | PluginFault faulty) {
            return false;
        }
    }
}
