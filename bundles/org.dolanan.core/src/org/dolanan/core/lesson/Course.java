package org.dolanan.core.lesson;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.text.TypedText;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.VariantFile;

/** What a file of lessons says. Reading never fails: what is wrong is in {@code problems}. */
public record Course(Text name, String variant, List<Lesson> lessons, List<Problem> problems) {
    /** The key that tells such a file from a variant file. */
    static final String LESSONS = "lessons";

    /** Whether a TOML file holds lessons. */
    public static boolean isOne(Path file) {
        return VariantFile.read(file).strays().containsKey(LESSONS);
    }

    /** @throws BadInputException if the file cannot be read */
    public static Course read(Path file) {
        return parse(file.toString(), TypedText.read(file, 1), Map.of());
    }

    /** Reads a file's text, with the words for each {@code %key} in it. */
    public static Course parse(String source, String text, Map<String, String> translations) {
        return new CourseReader(translations).read(source, text);
    }

    /** All that is wrong, found by playing every solution. This runs plug-in code. */
    public List<Problem> verify(Catalog catalog) {
        return problems.isEmpty()
                ? lessons.stream()
                        .flatMap(lesson -> lesson.verify(catalog).stream())
                        .toList()
                : problems;
    }
}
