package org.dolanan.core.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Gradient;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class SvgWriterTest {
    private static final String HOSTILE = "</text><script>alert(\"&\")</script>\0";

    @TempDir
    Path folder;

    private static Document parse(String svg) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)));
    }

    @Test
    void wordsLabelsAndKeysStayTextAndAFigureIsSentOnce() throws Exception {
        Node disc = Node.circle(5, Gradient.vertical(Color.WHITE, Color.BLACK));
        Scene scene = Scene.of(
                100,
                100,
                List.of(
                        disc.at(10, 10),
                        Node.group(disc, Node.text(Text.literal(HOSTILE), TextStyle.of(10, Color.BLACK)))
                                .keyed(HOSTILE)
                                .labelled(Text.literal(HOSTILE))
                                .doing(Action.play("1"))));
        SvgWriter.Definitions sent = new SvgWriter.Definitions();
        Document page = parse(SvgWriter.interactive(scene, Color.WHITE, Locale.ENGLISH, sent));
        assertThat(page.getElementsByTagName("script").getLength()).isZero();
        Element text = (Element) page.getElementsByTagName("text").item(0);
        assertThat(text.getTextContent()).isEqualTo(HOSTILE.replace('\0', ' '));
        Element button = (Element) text.getParentNode();
        assertThat(button.getAttribute("aria-label")).isEqualTo(text.getTextContent());
        assertThat(URLDecoder.decode(button.getAttribute("data-key"), StandardCharsets.UTF_8))
                .isEqualTo(HOSTILE);
        assertThat(parse(sent.takeNew()).getElementsByTagName("path").getLength())
                .as("the table and the disc")
                .isEqualTo(2);
        SvgWriter.interactive(scene, Color.WHITE, Locale.ENGLISH, sent);
        assertThat(sent.takeNew()).doesNotContain("path");
    }

    @Test
    void aPngShowsTheSceneOnItsTable() throws IOException {
        SceneFile.write(
                Scene.of(
                        200,
                        100,
                        List.of(Node.rect(20, 20, 0, Color.rgb(0xFF0000)).at(150, 50))),
                Color.rgb(0x0000FF),
                folder.resolve("board.PNG"));
        BufferedImage image = ImageIO.read(folder.resolve("board.PNG").toFile());
        assertThat(List.of(image.getWidth(), image.getHeight(), image.getRGB(1200, 400), image.getRGB(400, 400)))
                .containsExactly(1600, 800, 0xFFFF0000, 0xFF0000FF);
    }

    @Test
    void wordsWrapAndAreThenCut() {
        assertThat(EstimatedLines.of(
                        "one two three four five", TextStyle.of(10, Color.BLACK).within(50, 2)))
                .containsExactly("one two", "three fo…");
    }
}
