package org.dolanan.core.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dolanan.api.text.Text;
import org.dolanan.core.store.JsonFile;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.Where;

/** What a check found. */
public record CheckResult(
        List<Problem> problems, List<Problem> warnings, List<StageTrial> stages, int games, long moves) {
    private static final int FORMAT = 1;

    public static CheckResult failed(List<Problem> problems) {
        return new CheckResult(problems, List.of(), List.of(), 0, 0);
    }

    public boolean isOk() {
        return problems.isEmpty();
    }

    /** The problems, a line each, or a sentence that there are none. */
    public Text text() {
        List<Text> lines = new ArrayList<>(problems.stream().map(Problem::text).toList());
        stages.forEach(stage -> lines.add(Words.of("stage.rate", stage.name(), stage.winRate())));
        warnings.forEach(warning -> lines.add(Words.of("warning", warning.where(), warning.message())));
        lines.add(isOk() ? Words.of(games == 0 ? "passed.unplayed" : "passed", games, moves) : Text.empty());
        return Text.join("\n", lines);
    }

    /** Hands the verdict to the parent process. Standard output will not do, because plug-ins may print. */
    public void write(Path file) {
        JsonFile.write(
                file,
                FORMAT,
                Map.of(
                        "games",
                        games,
                        "moves",
                        moves,
                        "problems",
                        problems.stream().map(Problem::fields).toList(),
                        "warnings",
                        warnings.stream().map(Problem::fields).toList(),
                        "stages",
                        stages.stream()
                                .map(stage -> Map.of(
                                        "name", stage.name(), "wins", Math.round(stage.winRate() * StageTrial.TRIES)))
                                .toList()));
    }

    static CheckResult read(Path file) {
        JsonFile json = JsonFile.read(file, FORMAT);
        return new CheckResult(
                problems(json, "problems"),
                problems(json, "warnings"),
                json.objects("stages").stream()
                        .map(stage ->
                                new StageTrial(stage.string("name"), (double) stage.number("wins") / StageTrial.TRIES))
                        .toList(),
                (int) json.number("games"),
                json.number("moves"));
    }

    private static List<Problem> problems(JsonFile json, String field) {
        return json.objects(field).stream()
                .map(problem -> new Problem(
                        new Where(problem.string("file"), (int) problem.number("line"), (int) problem.number("column")),
                        Text.literal(problem.string("message"))))
                .toList();
    }
}
