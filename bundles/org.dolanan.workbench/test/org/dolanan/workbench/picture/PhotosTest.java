package org.dolanan.workbench.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.imageio.ImageIO;
import org.dolanan.core.store.Home;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhotosTest {
    @TempDir
    Path folder;

    /** Red on the left, blue on the right. */
    private static byte[] encode(String format, int width, int height) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Color.RED);
        graphics.fillRect(0, 0, width / 2, height);
        graphics.setColor(Color.BLUE);
        graphics.fillRect(width / 2, 0, width, height);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    private BufferedImage keep(byte[] content) throws IOException {
        Home home = new Home(folder.resolve("home"));
        return ImageIO.read(home.picture(Photos.keep(Files.write(folder.resolve("photo"), content), home))
                .toFile());
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpg", "png", "gif", "bmp"})
    void eachFormatIsReadAndALargePictureShrinks(String format) throws IOException {
        BufferedImage kept = keep(encode(format, 3000, 300));
        assertThat(List.of(kept.getWidth(), kept.getHeight())).containsExactly(2048, 205);
        assertThat(new Color(kept.getRGB(10, 10)).getRed()).isGreaterThan(240);
    }

    @ParameterizedTest
    @CsvSource({
        "1,80,true",
        "2,80,false",
        "3,80,false",
        "4,80,true",
        "5,40,true",
        "6,40,true",
        "7,40,false",
        "8,40,false"
    })
    void aPhonePhotoIsTurnedUpright(int orientation, int width, boolean redAtTopLeft) throws IOException {
        byte[] jpeg = encode("jpg", 80, 40);
        byte[] exif = HexFormat.of()
                .parseHex("ffe10022457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100" + "0"
                        + orientation + "0000" + "00000000");
        int afterJfif = 20;
        BufferedImage kept = keep(ByteBuffer.allocate(jpeg.length + exif.length)
                .put(jpeg, 0, afterJfif)
                .put(exif)
                .put(jpeg, afterJfif, jpeg.length - afterJfif)
                .array());
        assertThat(kept.getWidth()).isEqualTo(width);
        assertThat(new Color(kept.getRGB(3, 3)).getRed() > 200).isEqualTo(redAtTopLeft);
    }

    @Test
    void whatCannotBeUsedIsNamed() throws IOException {
        byte[] png = encode("png", 400, 400);
        assertThatThrownBy(() -> keep("<html>".getBytes(StandardCharsets.UTF_8)))
                .hasMessageContaining("is not a picture");
        assertThatThrownBy(() -> keep(Arrays.copyOf(png, png.length / 2))).hasMessageContaining("damaged picture");
        byte[] huge = ByteBuffer.wrap(png.clone())
                .putInt(16, 20_000)
                .putInt(20, 20_000)
                .array();
        assertThatThrownBy(() -> keep(huge)).hasMessageContaining("400 megapixels");
    }
}
