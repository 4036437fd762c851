package org.dolanan.workbench.paint;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.imageio.ImageIO;
import org.dolanan.api.option.Picture;
import org.dolanan.core.store.Log;
import org.dolanan.workbench.picture.Photos;
import org.eclipse.swt.graphics.Rectangle;

/** Reads pictures, and keeps the latest at the sizes that they were last drawn at. */
final class Pictures {
    private static final int KEPT = 64;

    private record Sized(Picture picture, int width, int height) {}

    private final Map<Sized, BufferedImage> sized = new LinkedHashMap<>(KEPT, 0.75f, true);
    private final Map<Picture, Object> sources = new LinkedHashMap<>(KEPT, 0.75f, true);
    private final Log log;

    Pictures(Log log) {
        this.log = log;
    }

    /** The picture, cropped evenly to cover the given pixels. One that cannot be read is grey. */
    BufferedImage covering(Picture picture, int width, int height) {
        BufferedImage image = sized.computeIfAbsent(new Sized(picture, width, height), this::render);
        for (Map<?, ?> cache : List.of(sized, sources)) {
            if (cache.size() > KEPT) {
                cache.remove(cache.keySet().iterator().next());
            }
        }
        return image;
    }

    private BufferedImage render(Sized wanted) {
        int width = wanted.width();
        int height = wanted.height();
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = Raster.smooth(image);
        try {
            Object source = sources.computeIfAbsent(wanted.picture(), Pictures::read);
            if (source instanceof SVGDocument svg) {
                Rectangle2D box = cover(svg.size().width, svg.size().height, width, height);
                graphics.translate(box.getX(), box.getY());
                svg.render(null, graphics, new ViewBox((float) box.getWidth(), (float) box.getHeight()));
            } else if (source instanceof BufferedImage photo) {
                Rectangle box = Painter.whole(cover(photo.getWidth(), photo.getHeight(), width, height));
                graphics.drawImage(Photos.resized(photo, box.width, box.height), box.x, box.y, null);
            }
        } catch (RuntimeException e) {
            log.write("The picture " + wanted.picture().location() + " cannot be drawn", e);
            graphics.setColor(java.awt.Color.GRAY);
            graphics.fillRect(0, 0, width, height);
        } finally {
            graphics.dispose();
        }
        return image;
    }

    private static Rectangle2D cover(double sourceWidth, double sourceHeight, int width, int height) {
        double scale = Math.max(width / sourceWidth, height / sourceHeight);
        return new Rectangle2D.Double(
                (width - sourceWidth * scale) / 2,
                (height - sourceHeight * scale) / 2,
                sourceWidth * scale,
                sourceHeight * scale);
    }

    private static Object read(Picture picture) {
        try (InputStream in = picture.location().openStream()) {
            Object source =
                    picture.location().getPath().toLowerCase(Locale.ROOT).endsWith(".svg")
                            ? new SVGLoader().load(in, null, LoaderContext.createDefault())
                            : ImageIO.read(in);
            return source instanceof BufferedImage image
                    ? Photos.inScreenColours(image)
                    : Objects.requireNonNull(source, "It is neither SVG nor PNG");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
