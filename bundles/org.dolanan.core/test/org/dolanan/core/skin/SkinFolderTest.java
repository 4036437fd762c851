package org.dolanan.core.skin;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Gradient;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.SkinColor;
import org.dolanan.api.scene.SkinPicture;
import org.dolanan.api.scene.View;
import org.dolanan.core.scene.SvgWriter;
import org.dolanan.core.variant.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkinFolderTest {
    private static final SkinColor RIM = SkinColor.of("rim", Color.BLACK);
    private static final SkinPicture DOT = SkinPicture.of(
            "dot",
            20,
            10,
            Node.group(
                    Node.rect(20, 10, 0, Gradient.linear(0, 0, 1, 0, Color.rgb(0xFF0000), Color.rgb(0x0000FF))),
                    Node.circle(1, Color.WHITE).scaled(3).at(5, 0)));
    private static final String SVG =
            "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='9' height='9'>%s</svg>";

    @TempDir
    Path folder;

    private final List<Problem> problems = new ArrayList<>();

    private Skin read(String toml) throws IOException {
        Files.writeString(folder.resolve("skin.toml"), toml);
        Renderer<Object, Object> renderer = new Renderer<>() {
            @Override
            public Scene draw(View<Object, Object> view) {
                return Scene.of(1, 1, List.of(DOT.in(view.skin())));
            }

            @Override
            public List<SkinColor> skinColors() {
                return List.of(RIM);
            }

            @Override
            public List<SkinPicture> skinPictures() {
                return List.of(DOT);
            }
        };
        return new SkinFolder(
                        "",
                        "skin.toml",
                        name -> Optional.of(folder.resolve(name))
                                .filter(Files::exists)
                                .map(SkinFolderTest::url))
                .skin(List.of(renderer), problems);
    }

    private static URL url(Path file) {
        try {
            return file.toUri().toURL();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void whatIsGivenReplacesAndTheRestFallsBack() throws IOException {
        Skin skin = read("[colours]\nrim = 'F00'\ntable = '#00ff0080'");
        assertThat(RIM.in(skin)).isEqualTo(Color.rgb(0xFF0000));
        assertThat(skin.color("table").map(SkinFolder::format)).hasValue("#00FF0080");
        assertThat(DOT.replacement(skin)).isEmpty();
        assertThat(problems).isEmpty();
        assertThat(RIM.in(read("[colors]\nrin = '#fff'\nrim = 'red'"))).isEqualTo(Color.BLACK);
        assertThat(problems)
                .extracting(problem -> problem.text().toString())
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("skin.toml:2:1").contains("Did you mean rim?"),
                        second -> assertThat(second).startsWith("skin.toml:3:1"));
    }

    @Test
    void artThatIsWrittenOutDrawsAsItWas() throws IOException {
        Files.writeString(
                folder.resolve("dot.svg"),
                "<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'absent.dtd'>"
                        + SvgWriter.of(DOT.in(Skin.NONE), 20, 10));
        BufferedImage image = new BufferedImage(20, 10, BufferedImage.TYPE_INT_RGB);
        try (InputStream in = read("").picture("dot").orElseThrow().location().openStream()) {
            new com.github.weisj.jsvg.parser.SVGLoader()
                    .load(in, null, com.github.weisj.jsvg.parser.LoaderContext.createDefault())
                    .render(null, image.createGraphics());
        }
        assertThat(image.getRGB(0, 5) >> 16 & 0xFF).isGreaterThan(230);
        assertThat(image.getRGB(19, 0) & 0xFFFFFF).isBetween(230, 0x20FFFF);
        assertThat(image.getRGB(14, 4)).isEqualTo(-1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <image xlink:href='../other.png'/> | outside itself
            <use href='other.svg#a'/> | outside itself
            <rect style='fill: URL( "other.svg#a")'/> | outside itself
            <style>@import 'other.css';</style> | outside itself
            <script/> | script
            <image href='data:image/png;base64,AAAA'/> | not the kind of picture
            <g> | damaged
            """)
    void aFaultyPictureIsNamedAndFallsBack(String content, String why) throws IOException {
        Files.writeString(folder.resolve("dot.svg"), SVG.formatted(content));
        assertRefused("dot.svg", why);
    }

    @Test
    void anEntityCannotReadAFile() throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "words");
        Files.writeString(
                folder.resolve("dot.svg"),
                "<!DOCTYPE svg [<!ENTITY x SYSTEM '" + other.toUri() + "'>]>" + SVG.formatted("<text>&x;</text>"));
        assertRefused("dot.svg", "outside itself");
    }

    @Test
    void aPngIsTakenUnlessItIsHugeOrCutShort() throws IOException {
        Path file = folder.resolve("dot.png");
        ImageIO.write(new BufferedImage(2048, 2, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
        assertThat(DOT.replacement(read(""))).isPresent();
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 45));
        assertRefused("dot.png", "damaged");
        ImageIO.write(new BufferedImage(2049, 2, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
        assertRefused("dot.png", "too large");
    }

    private void assertRefused(String file, String why) throws IOException {
        problems.clear();
        assertThat(DOT.replacement(read(""))).isEmpty();
        assertThat(problems)
                .singleElement()
                .satisfies(problem ->
                        assertThat(problem.text().toString()).startsWith(file).contains(why));
    }
}
