package org.dolanan.core.catalog;

import org.dolanan.api.option.Part;
import org.dolanan.api.text.Text;

/** An installed part, and the option of the game that can hold it. */
public record PartEntry(String id, Text name, String game, String option, Code code) {
    static PartEntry from(Declaration declared, GameEntry game) {
        String bundle = declared.provider().id();
        String id = bundle.equals(game.code().provider().id()) ? declared.id() : bundle + "." + declared.id();
        return new PartEntry(id, declared.name(), game.id(), declared.required("option"), declared.code(id));
    }

    public Part<?> load() {
        return code.create(Part.class);
    }
}
