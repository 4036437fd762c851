package org.dolanan.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.dolanan.api.option.Picture;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.SkinColor;
import org.dolanan.api.scene.SkinPicture;

/**
 * Finds the colours and pictures that a renderer offers to skins but never draws.
 *
 * @since 1.1
 */
public final class SkinCheck {
    private static final Color OTHER_COLOR = Color.rgb(0x123456);

    private SkinCheck() {}

    /**
     * The keys whose replacement changes none of the views' scenes. Between them, the views should show everything that
     * the renderer can draw.
     *
     * @throws IllegalStateException if the renderer draws one view differently each time, so that nothing can be told
     */
    public static <S, M> List<String> unusedKeys(Renderer<S, M> renderer, List<FixedView<S, M>> views) {
        List<Object> usual = scenes(renderer, views, Skin.NONE);
        if (!usual.equals(scenes(renderer, views, Skin.of(Map.of("no-such-key", OTHER_COLOR), Map.of())))) {
            throw new IllegalStateException("The renderer draws the same view in two ways");
        }
        // Scenes are only compared, so the picture is never read.
        Picture other = Picture.at("other", Objects.requireNonNull(SkinCheck.class.getResource("SkinCheck.class")));
        Predicate<Skin> changesNothing = skin -> usual.equals(scenes(renderer, views, skin));
        List<String> unused = new ArrayList<>();
        for (SkinColor color : renderer.skinColors()) {
            if (changesNothing.test(Skin.of(Map.of(color.key(), OTHER_COLOR), Map.of()))) {
                unused.add(color.key());
            }
        }
        for (SkinPicture picture : renderer.skinPictures()) {
            if (changesNothing.test(Skin.of(Map.of(), Map.of(picture.key(), other)))) {
                unused.add(picture.key());
            }
        }
        return unused;
    }

    private static <S, M> List<Object> scenes(Renderer<S, M> renderer, List<FixedView<S, M>> views, Skin skin) {
        return views.stream()
                .map(view -> renderer.draw(view.withSkin(skin)))
                .<Object>map(scene -> List.of(scene.background(), scene.nodes()))
                .toList();
    }
}
