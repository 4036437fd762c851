package org.dolanan.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.Launch;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.record.GameRecord;
import org.dolanan.core.text.Words;
import org.dolanan.mods.Installer;
import org.dolanan.mods.Mods;
import org.dolanan.sdk.Packer;
import org.dolanan.sdk.Publisher;
import org.dolanan.sdk.Templates;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The top command, which opens the workbench and gives the others their surroundings. */
@Command(name = "dolanan", mixinStandardHelpOptions = true, scope = ScopeType.INHERIT, sortOptions = false)
final class Dolanan implements Callable<Integer> {
    static final int BAD_INPUT = 1;
    static final int WRONG_USAGE = 2;

    static final String SAFE_MODE = "--safe-mode";

    /** The commands that run plug-ins which the user did not name, so that a bad one could stop them every time. */
    private static final Set<String> STARTS = Set.of("", "open", "dev", "list");

    /** Declared so that it is accepted and explained; {@link Application} has acted on it. */
    @Option(names = SAFE_MODE, scope = ScopeType.INHERIT)
    boolean safeMode;

    private final Host host;
    private final Mods mods;
    private final Terminal terminal;
    private final WorkbenchLauncher workbench;

    Dolanan(Host host, Mods mods, Terminal terminal, WorkbenchLauncher workbench) {
        this.mods = mods;
        this.host = host;
        this.terminal = terminal;
        this.workbench = workbench;
    }

    /** Loads picocli's classes, which are too old for a class-data archive. */
    static void warmUp() {
        new CommandLine(new EffortArguments()).parseArgs("--nodes", "1");
    }

    int execute(String version, String... arguments) {
        // A desktop gives a saved game with no command before it.
        if (arguments.length == 1 && arguments[0].toLowerCase(Locale.ROOT).endsWith(GameRecord.EXTENSION)) {
            return execute(version, "open", arguments[0]);
        }
        mods.notices().forEach(terminal::warn);
        String first = Arrays.stream(arguments)
                .filter(word -> !word.equals(SAFE_MODE))
                .findFirst()
                .orElse("");
        if (STARTS.contains(first)) {
            mods.markCrashes(host);
        }
        CommandLine line = new CommandLine(this);
        // Picocli reads a command by reflection, which is slow, so only the one that is named is made.
        Map<String, Supplier<Object>> commands = commands();
        commands.forEach((name, command) -> {
            if (name.equals(first) || !commands.containsKey(first) && !first.isEmpty()) {
                line.addSubcommand(command.get());
            }
        });
        line.setResourceBundle(ResourceBundle.getBundle("org.dolanan.cli.help"))
                .setExpandAtFiles(false)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setParameterExceptionHandler((mistake, given) -> wrongUsage(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure));
        line.getCommandSpec().version("Dolanan " + version);
        line.getSubcommands()
                .values()
                .forEach(command -> command.getCommandSpec().version("Dolanan " + version));
        try {
            return line.execute(arguments);
        } catch (LinkageError | VirtualMachineError e) {
            return failed(e);
        }
    }

    private Map<String, Supplier<Object>> commands() {
        Installer installer = new Installer(host, mods);
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("open", () -> new OpenCommand(host, this));
        commands.put("list", () -> new ListCommand(host, terminal));
        commands.put("rules", () -> new RulesCommand(host, terminal));
        commands.put("play", () -> new PlayCommand(host, terminal));
        commands.put("serve", () -> new ServeCommand(host, terminal));
        commands.put("replay", () -> new ReplayCommand(host, terminal));
        commands.put("export", () -> new ExportCommand(host));
        commands.put("copy", () -> new CopyCommand(host, terminal));
        commands.put("paste", () -> new PasteCommand(host, terminal));
        commands.put("perft", () -> new PerftCommand(host, terminal));
        commands.put("solve", () -> new SolveCommand(host, terminal));
        commands.put("match", () -> new MatchCommand(host, terminal));
        commands.put("analyze", () -> new AnalyzeCommand(host, terminal));
        commands.put("bench", () -> new BenchCommand(host, terminal));
        commands.put("check", () -> new CheckCommand(installer, terminal));
        commands.put("options", () -> new OptionsCommand(host, terminal));
        commands.put("tune", () -> new TuneCommand(host, terminal));
        commands.put("learn", () -> new LearnCommand(host, terminal));
        commands.put("vocabulary", () -> new VocabularyCommand(host, terminal));
        commands.put("new", () -> new NewCommand(new Templates(host, mods), terminal));
        commands.put("pack", () -> new PackCommand(new Packer(host, mods), terminal));
        commands.put("site", () -> new SiteCommand(new Publisher(host, mods), terminal));
        commands.put("dev", () -> new DevCommand(this));
        commands.put("mods", () -> new ModsCommand(installer, terminal).withSites());
        commands.put("trial", () -> new TrialCommand(host));
        return commands;
    }

    private int wrongUsage(ParameterException mistake) {
        terminal.warn(Text.literal(String.valueOf(mistake.getMessage())));
        UnmatchedArgumentException.printSuggestions(mistake, terminal.err());
        terminal.warn(
                Words.of("usage", mistake.getCommandLine().getCommandSpec().qualifiedName()));
        return WRONG_USAGE;
    }

    private int failed(Throwable failure) {
        terminal.warn(host.explain(failure));
        return BAD_INPUT;
    }

    @Override
    public Integer call() throws Exception {
        return open(Optional.empty(), Optional.empty());
    }

    int open(Optional<GameInProgress> game, Optional<Path> mod) throws Exception {
        if (workbench.hasDisplay()) {
            return workbench.open(new Launch(host, game, mod));
        }
        terminal.warn(Words.of("display.none"));
        new ListCommand(host, terminal).printGames();
        Catalog catalog = host.catalog();
        Optional<Ruleset> example = game.map(GameInProgress::ruleset)
                .or(() -> catalog.games().stream()
                        .min(Comparator.comparing(GameEntry::id, Comparator.comparing(id -> !isForTwo(id))))
                        .map(entry -> host.ruleset(catalog.variant(entry.id()), Map.of())));
        String command = System.getenv().getOrDefault("DOLANAN_COMMAND", "dolanan");
        example.ifPresent(ruleset -> terminal.say(Words.of(
                "display.instead",
                command,
                ruleset.variant(),
                GameInProgress.HUMAN + ",easy".repeat(ruleset.traits().players() - 1))));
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
