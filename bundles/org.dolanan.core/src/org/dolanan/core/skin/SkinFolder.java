package org.dolanan.core.skin;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dolanan.api.option.Picture;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.SkinColor;
import org.dolanan.api.scene.SkinPicture;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.sound.SoundFile;
import org.dolanan.core.store.Failures;
import org.dolanan.core.text.TypedText;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.Spelling;
import org.dolanan.core.variant.TomlValues;
import org.dolanan.core.variant.Value;
import org.dolanan.core.variant.VariantFile;
import org.dolanan.core.variant.Where;

/**
 * A {@code skin.toml} and the pictures and sounds beside it.
 *
 * @param prefix what stands before a path where a problem names it
 * @param files finds a file by its path
 */
public record SkinFolder(String prefix, String path, Function<String, Optional<URL>> files) {
    public static final String FILE = "skin.toml";

    /** The colour behind the scene, which every skin may set. */
    public static final String TABLE = "table";

    private static final List<String> KEYS = List.of("name", "game", "version", "colors", "colours");

    /** What {@code skin.toml} says. */
    public Map<String, Value> read(List<Problem> problems) {
        try (InputStream in = files.apply(path)
                .orElseThrow(() -> new NoSuchFileException(path))
                .openStream()) {
            Map<String, Value> top =
                    VariantFile.table(prefix + path, TypedText.decode(in.readNBytes(VariantFile.MAX_BYTES)), problems);
            top.forEach((key, value) -> {
                if (!KEYS.contains(key)) {
                    problems.add(new Problem(value.where(), Words.of("key", key, Spelling.advice(key, KEYS))));
                }
            });
            return top;
        } catch (IOException e) {
            problems.add(new Problem(Where.in(prefix + path), Failures.reason(e)));
            return Map.of();
        }
    }

    /** The keys of the pictures that any of some renderers can replace. */
    public static List<String> pictureKeys(List<? extends Renderer<?, ?>> renderers) {
        return renderers.stream()
                .flatMap(renderer -> renderer.skinPictures().stream())
                .map(SkinPicture::key)
                .distinct()
                .toList();
    }

    /** The replacements that are sound. */
    public Skin skin(List<? extends Renderer<?, ?>> renderers, List<Problem> problems) {
        List<String> known = Stream.concat(
                        Stream.of(TABLE),
                        renderers.stream()
                                .flatMap(renderer -> renderer.skinColors().stream())
                                .map(SkinColor::key))
                .toList();
        Map<String, Value> top = read(problems);
        Map<String, Color> colors = new HashMap<>();
        Stream.of("colors", "colours")
                .flatMap(key -> Optional.ofNullable(top.get(key)).flatMap(Value::table).stream())
                .forEach(table -> table.forEach((key, value) -> {
                    Optional<Color> color = color(value.content().toString());
                    if (!known.contains(key)) {
                        problems.add(new Problem(
                                value.where(), Words.of("color.unknown", key, Spelling.advice(key, known))));
                    } else if (color.isEmpty()) {
                        problems.add(new Problem(
                                value.where(), Words.of("color.wrong", key, TomlValues.format(value.plain()))));
                    } else {
                        colors.put(key, color.get());
                    }
                }));
        Map<String, Picture> pictures = new HashMap<>();
        pictureKeys(renderers).forEach(key -> picture(key, problems).ifPresent(picture -> pictures.put(key, picture)));
        return Skin.of(colors, pictures);
    }

    /** A PNG comes first, since it is what someone adds beside the SVG that {@code new skin} wrote. */
    private Optional<Picture> picture(String key, List<Problem> problems) {
        for (String ending : List.of(".png", ".PNG", ".svg", ".SVG")) {
            String file = beside(key + ending);
            Optional<URL> found = files.apply(file);
            try {
                if (found.isPresent()) {
                    return Optional.of(SafePicture.read(key, found.get(), ending.toLowerCase(Locale.ROOT)));
                }
            } catch (BadInputException e) {
                problems.add(new Problem(Where.in(prefix + file), e.reason()));
            }
        }
        return Optional.empty();
    }

    /** The samples of the WAV file that replaces a sound, if there is one and it is sound. */
    public Optional<float[]> sound(String name, List<Problem> problems) {
        for (String ending : name.matches("[a-z][a-z0-9-]*") ? List.of(".wav", ".WAV") : List.<String>of()) {
            String file = beside(name + ending);
            try {
                Optional<float[]> found = files.apply(file).map(SoundFile::read);
                if (found.isPresent()) {
                    return found;
                }
            } catch (BadInputException e) {
                problems.add(new Problem(Where.in(prefix + file), e.reason()));
            }
        }
        return Optional.empty();
    }

    private String beside(String name) {
        return path.substring(0, path.lastIndexOf('/') + 1) + name;
    }

    private static Optional<Color> color(String typed) {
        String digits = typed.strip().replaceFirst("^#", "");
        if (!digits.matches("\\p{XDigit}{3}|\\p{XDigit}{6}|\\p{XDigit}{8}")) {
            return Optional.empty();
        }
        String full = digits.length() == 3 ? digits.replaceAll(".", "$0$0") : digits;
        Color color = Color.rgb(HexFormat.fromHexDigits(full, 0, 6));
        return Optional.of(full.length() == 6 ? color : color.withAlpha(HexFormat.fromHexDigits(full, 6, 8) / 255.0));
    }

    /** A colour as {@code skin.toml} has it. */
    public static String format(Color color) {
        int alpha = color.argb() >>> 24;
        return String.format(Locale.ROOT, alpha == 255 ? "#%06X" : "#%06X%02X", color.argb() & 0xFFFFFF, alpha);
    }
}
