package org.dolanan.core.catalog;

import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;

/** A copy of one element of a plugin.xml, which stays readable after its bundle has gone. */
public record Declaration(Provider provider, String point, String element, Map<String, String> attributes) {
    /** The extension points, in the order in which they are read. */
    static final List<String> POINTS =
            List.of("org.dolanan.api.rules", "org.dolanan.api.renderers", "org.dolanan.api.opponents");

    Optional<String> optional(String name) {
        return Optional.ofNullable(attributes.get(name)).filter(value -> !value.isBlank());
    }

    String required(String name) {
        return optional(name).orElseThrow(() -> new BadInputException(Words.of("declared.missing", element, name)));
    }

    String id() {
        return matching("id", required("id"), "[a-z0-9][a-z0-9-]*");
    }

    /** An optional attribute that must match a pattern. */
    String checked(String name, String otherwise, String pattern) {
        return matching(name, optional(name).orElse(otherwise), pattern);
    }

    private String matching(String name, String value, String pattern) {
        if (!value.matches(pattern)) {
            throw new BadInputException(
                    Words.of("declared.wrong", element, name, value, Words.of("declared.form." + name)));
        }
        return value;
    }

    Text name() {
        return provider.localize(required("name"));
    }

    URL file(String attribute) {
        String path = required(attribute);
        return provider.entry(path).orElseThrow(() -> new BadInputException(Words.of("declared.file", element, path)));
    }

    Code code(String id) {
        return new Code(provider, element + " " + id, required("class"));
    }
}
