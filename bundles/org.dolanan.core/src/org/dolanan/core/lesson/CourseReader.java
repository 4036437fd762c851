package org.dolanan.core.lesson;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.dolanan.api.text.Text;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.HouseKeys;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.Spelling;
import org.dolanan.core.variant.Value;
import org.dolanan.core.variant.VariantFile;
import org.dolanan.core.variant.Where;

/** Reads one file of lessons, and notes all that is wrong in it. */
final class CourseReader {
    private static final int MAX_LESSONS = 100;
    private static final List<String> TOP = List.of("format", "name", "variant", Course.LESSONS);
    private static final List<String> LESSON = List.of(
            "name",
            "text",
            "task",
            "hint",
            "done",
            "variant",
            "start",
            "options",
            "seed",
            "opponent",
            "moves",
            "goal",
            "solution");
    private static final List<String> GOAL = List.of("event", "score", "result");

    private final Map<String, String> translations;
    private final List<Problem> problems = new ArrayList<>();

    CourseReader(Map<String, String> translations) {
        this.translations = translations;
    }

    Course read(String source, String text) {
        Table top = new Table(new Value(VariantFile.table(source, text, problems), new Where(source, 1, 1)), TOP);
        if (top.number("format").orElse(1) != 1) {
            problems.add(new Problem(top.where("format"), Words.of("format")));
        }
        String variant = top.required("variant");
        List<Value> items = top.get(Course.LESSONS).map(Value::items).orElse(List.of());
        if (items.isEmpty() || items.size() > MAX_LESSONS) {
            problems.add(new Problem(top.where(Course.LESSONS), Words.of("count", MAX_LESSONS, items.size())));
        }
        return new Course(
                Text.literal(top.required("name")),
                variant,
                items.stream()
                        .limit(MAX_LESSONS)
                        .map(item -> lesson(new Table(item, LESSON), variant))
                        .toList(),
                problems);
    }

    private Lesson lesson(Table table, String variant) {
        Map<String, Value> values = new LinkedHashMap<>();
        table.get("options").ifPresent(options -> values.putAll(entries(options)));
        table.get("start").ifPresent(start -> values.put(HouseKeys.START, start));
        return new Lesson(
                table.where("name"),
                Text.literal(table.required("name")),
                Text.literal(table.text("text", "")),
                Text.literal(table.required("task")),
                Text.literal(table.text("hint", "")),
                Text.literal(table.text("done", "")),
                table.text("variant", variant),
                values,
                table.number("seed").orElse(1),
                table.text("opponent", "easy").toLowerCase(Locale.ROOT),
                table.number("moves").orElse(0),
                table.get("goal").map(goal -> goal(new Table(goal, GOAL))).orElse(Goal.SOLUTION),
                table.get("solution").stream()
                        .flatMap(moves -> moves.items().stream())
                        .map(move -> move.content().toString())
                        .collect(Collectors.joining(" ")));
    }

    private Goal goal(Table table) {
        String result = table.text("result", "").toLowerCase(Locale.ROOT);
        if (!List.of("", Goal.WON, Goal.ENDED).contains(result)) {
            problems.add(new Problem(table.where("result"), Words.of("result", result)));
        }
        return new Goal(table.text("event", ""), table.number("score"), result);
    }

    private Map<String, Value> entries(Value value) {
        if (value.table().isEmpty()) {
            problems.add(new Problem(value.where(), Words.of("table")));
        }
        return value.table().orElse(Map.of());
    }

    /** A table whose keys are known. */
    private final class Table {
        private final Map<String, Value> values;
        private final Where start;

        Table(Value table, List<String> keys) {
            values = entries(table);
            start = table.where();
            values.forEach((key, value) -> {
                if (!keys.contains(key)) {
                    problems.add(new Problem(value.where(), Words.of("key", key, Spelling.advice(key, keys))));
                }
            });
        }

        Optional<Value> get(String key) {
            return Optional.ofNullable(values.get(key));
        }

        Where where(String key) {
            return get(key).map(Value::where).orElse(start);
        }

        private <T> Optional<T> typed(String key, Class<T> type, String complaint) {
            Optional<Object> content = get(key).map(Value::content);
            if (content.isPresent() && !type.isInstance(content.get())) {
                problems.add(new Problem(where(key), Words.of(complaint, key)));
            }
            return content.filter(type::isInstance).map(type::cast);
        }

        OptionalLong number(String key) {
            return typed(key, Long.class, "number").map(OptionalLong::of).orElse(OptionalLong.empty());
        }

        String text(String key, String otherwise) {
            String text = typed(key, String.class, "text").orElse(otherwise).strip();
            if (text.matches("%[\\w.-]+") && !translations.isEmpty() && !translations.containsKey(text)) {
                problems.add(new Problem(where(key), Words.of("untranslated", text)));
            }
            return translations.getOrDefault(text, text);
        }

        String required(String key) {
            if (get(key).filter(value -> !value.content().toString().isBlank()).isEmpty()) {
                problems.add(new Problem(start, Words.of("missing", key)));
            }
            return text(key, "");
        }
    }
}
