package org.dolanan.core.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.List;
import org.dolanan.api.text.Text;
import org.dolanan.core.lesson.Course;
import org.dolanan.core.store.Failures;
import org.dolanan.core.text.TypedText;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.VariantFile;
import org.dolanan.core.variant.Where;

/** An installed file of lessons. */
public record CourseEntry(String game, Provider provider, String path, URL file) {
    static CourseEntry from(Declaration declared, GameEntry game) {
        return new CourseEntry(game.id(), declared.provider(), declared.required("file"), declared.file("file"));
    }

    public String id() {
        return provider.id() + "/" + path;
    }

    /** The lessons, in the user's language. */
    public Course read() {
        try (InputStream in = file.openStream()) {
            return Course.parse(id(), TypedText.decode(in.readNBytes(VariantFile.MAX_BYTES)), provider.translations());
        } catch (IOException e) {
            return new Course(
                    Text.literal(path), game, List.of(), List.of(new Problem(Where.in(id()), Failures.reason(e))));
        }
    }
}
