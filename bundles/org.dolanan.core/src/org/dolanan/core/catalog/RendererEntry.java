package org.dolanan.core.catalog;

import org.dolanan.api.scene.Renderer;
import org.dolanan.api.text.Text;

/** An installed renderer. */
public record RendererEntry(String id, Text name, String game, Code code) {
    static RendererEntry from(Declaration declared, GameEntry game) {
        String id = game.id() + "/" + declared.id();
        return new RendererEntry(id, declared.name(), game.id(), declared.code(id));
    }

    @SuppressWarnings("unchecked")
    public Renderer<Object, Object> load() {
        return code.create(Renderer.class);
    }
}
