package org.dolanan.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.Host;
import org.dolanan.core.check.Check;
import org.dolanan.core.check.CheckResult;
import org.dolanan.core.check.StageTrial;
import org.dolanan.core.lesson.Course;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Problem;
import org.dolanan.mods.Installer;
import org.dolanan.mods.install.VariantFiles;
import org.dolanan.sdk.ModChecker;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "check")
final class CheckCommand implements Callable<Integer> {
    private final Installer installer;
    private final Host host;
    private final Terminal terminal;

    @Mixin
    private VariantArguments what = new VariantArguments();

    @Option(names = "--games", paramLabel = "N")
    private int games = Check.USUAL_GAMES;

    @Option(names = "--json")
    private boolean json;

    /** Given only to the child JVM, which plays the games itself and writes its verdict here. */
    @Option(names = "--report", hidden = true)
    private @Nullable Path report;

    CheckCommand(Installer installer, Terminal terminal) {
        this.installer = installer;
        this.host = installer.host();
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (games < 1) {
            throw new BadInputException(Words.of("check.games"));
        }
        Check check = new Check(what.name(), what.assignments(), what.seed(1), games);
        Path file = report;
        if (file != null) {
            check.play(host).write(file);
            return 0;
        }
        CheckResult verdict = isMod() ? new ModChecker(installer).check(Path.of(what.name()), games) : check.run(host);
        if (verdict.isOk() && !isMod() && !(VariantFiles.isOne(what.name()) && Course.isOne(Path.of(what.name())))) {
            what.noteAmbiguities(host, host.catalog().variant(what.name()));
        }
        if (json) {
            terminal.json(new TreeMap<>(Map.of(
                    "ok",
                    verdict.isOk(),
                    "problems",
                    verdict.problems().stream().map(Problem::fields).toList(),
                    "warnings",
                    verdict.warnings().stream().map(Problem::fields).toList(),
                    "stages",
                    verdict.stages().stream().map(StageTrial::fields).toList(),
                    "games",
                    verdict.games(),
                    "moves",
                    verdict.moves())));
        } else {
            terminal.say(verdict.text());
        }
        return verdict.isOk() ? 0 : Dolanan.BAD_INPUT;
    }

    private boolean isMod() {
        String name = what.name();
        boolean isId = host.catalog().variants().stream()
                .anyMatch(variant -> variant.id().equals(name));
        return !isId && !VariantFiles.isOne(name) && (new File(name).exists() || name.matches("(?i).*\\.(jar|zip)"));
    }
}
