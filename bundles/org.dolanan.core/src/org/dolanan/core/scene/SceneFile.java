package org.dolanan.core.scene;

import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import javax.imageio.ImageIO;
import org.dolanan.api.scene.Paint;
import org.dolanan.api.scene.Scene;
import org.dolanan.core.store.SafeFiles;

/** Writes a scene as a picture file. */
public final class SceneFile {
    private static final int LONGER_SIDE = 1600;

    private SceneFile() {}

    /** Whether a file's name asks for a picture. */
    public static boolean isOne(Path file) {
        return file.toString().matches("(?is).*\\.(svg|png)");
    }

    /**
     * Writes a PNG if the file's name says so, and otherwise an SVG.
     *
     * @throws BadInputException if it cannot be written
     */
    public static void write(Scene scene, Paint table, Path file) {
        byte[] svg = SvgWriter.of(scene, table).getBytes(StandardCharsets.UTF_8);
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            SafeFiles.write(file, svg);
            return;
        }
        double scale = LONGER_SIDE / Math.max(scene.width(), scene.height());
        BufferedImage image = new BufferedImage(
                (int) Math.max(1, scene.width() * scale),
                (int) Math.max(1, scene.height() * scale),
                BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        Objects.requireNonNull(new SVGLoader().load(new ByteArrayInputStream(svg), null, LoaderContext.createDefault()))
                .render(null, graphics, new ViewBox(image.getWidth(), image.getHeight()));
        graphics.dispose();
        SafeFiles.write(file, out -> ImageIO.write(image, "png", out));
    }
}
