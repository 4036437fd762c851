package org.dolanan.core.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.SourceDataLine;
import org.dolanan.api.rules.Sounds;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.Projects;
import org.dolanan.core.catalog.SkinEntry;
import org.dolanan.core.store.UserSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpeakerTest {
    private final ByteArrayOutputStream heard = new ByteArrayOutputStream();
    private int opened;

    @TempDir
    Path home;

    /** A sound card that keeps what it is sent. */
    private SourceDataLine line(AudioFormat format) {
        opened++;
        return (SourceDataLine) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {SourceDataLine.class}, (proxy, method, arguments) -> {
                    if (!method.getName().equals("write")) {
                        return null;
                    }
                    heard.write((byte[]) arguments[0], (int) arguments[1], (int) arguments[2]);
                    return arguments[2];
                });
    }

    private int loudest(String name, Optional<SkinEntry> skin) {
        heard.reset();
        new Speaker(settings(), this::line, Runnable::run).play(name, skin);
        ShortBuffer samples = ByteBuffer.wrap(heard.toByteArray())
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        return IntStream.range(0, samples.limit())
                .map(i -> Math.abs(samples.get(i)))
                .max()
                .orElse(0);
    }

    private UserSettings settings() {
        return new UserSettings(home.resolve("settings.json"));
    }

    @Test
    void everySoundThatTheApiNamesIsAudibleShortAndItsOwn() throws IllegalAccessException {
        Set<Integer> seen = new HashSet<>();
        assertThat(Sounds.class.getFields()).hasSameSizeAs(Synthesizer.names());
        for (Field field : Sounds.class.getFields()) {
            float[] samples = Synthesizer.of((String) field.get(null));
            assertThat(IntStream.range(0, samples.length)
                            .mapToDouble(i -> Math.abs(samples[i]))
                            .max()
                            .orElse(0))
                    .as(field.getName())
                    .isBetween(0.1, 1.2);
            assertThat(samples.length).isLessThan(3 * Synthesizer.RATE);
            assertThat(Math.abs(samples[samples.length - 1]))
                    .as("it ends without a click")
                    .isLessThan(0.002f);
            assertThat(seen.add(Arrays.hashCode(samples))).isTrue();
        }
    }

    @Test
    void volumeAndMuteAreRemembered() {
        settings().put(Map.of(Speaker.VOLUME, "100"));
        int full = loudest(Sounds.POP, Optional.empty());
        settings().put(Map.of(Speaker.VOLUME, "50"));
        assertThat(loudest(Sounds.POP, Optional.empty())).isPositive().isCloseTo(full / 4, within(1));
        settings().put(Map.of(Speaker.MUTE, "true"));
        assertThat(loudest(Sounds.POP, Optional.empty())).isZero();
        assertThat(opened).as("muted, it leaves the device alone").isEqualTo(2);
    }

    @Test
    void withoutADeviceItStaysQuietAndDoesNotKeepAsking() {
        Speaker speaker = new Speaker(
                settings(),
                format -> {
                    opened++;
                    throw new IllegalArgumentException("No line matching");
                },
                Runnable::run);
        speaker.play(Sounds.POP, Optional.empty());
        speaker.play(Sounds.POP, Optional.empty());
        assertThat(opened).isEqualTo(1);
    }

    @Test
    void aSkinReplacesASoundWithAWavOfAnyRateAndAFaultyOneIsNamed() throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve("META-INF")).resolve("MANIFEST.MF"),
                "Bundle-SymbolicName: loud\nBundle-Version: 1\n");
        Files.writeString(
                home.resolve("plugin.xml"),
                "<plugin><extension point='org.dolanan.api.renderers'><skin game='laps' id='loud' name='Loud' file='skin.toml'/></extension></plugin>");
        Files.writeString(home.resolve("skin.toml"), "game = 'laps'");
        Files.writeString(home.resolve("win.wav"), "not a sound");
        byte[] steady = new byte[4 * 4800];
        Arrays.fill(steady, (byte) 0x08);
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(steady), new AudioFormat(48_000, 16, 2, true, false), 4800),
                AudioFileFormat.Type.WAVE,
                home.resolve("pop.wav").toFile());
        Catalog catalog = Projects.catalog(Path.of("test/laps"), home);
        Optional<SkinEntry> skin =
                Optional.of(catalog.skins(catalog.game("laps").orElseThrow()).get(0));
        settings().put(Map.of(Speaker.VOLUME, "100"));

        assertThat(skin.get().sound(Sounds.POP).orElseThrow().length).isCloseTo(Synthesizer.RATE / 10, within(20));
        assertThat(loudest(Sounds.POP, skin)).isCloseTo(0x0808, within(20));
        assertThat(loudest(Sounds.WIN, skin)).isEqualTo(loudest(Sounds.WIN, Optional.empty()));
        assertThat(catalog.problems())
                .singleElement()
                .satisfies(problem ->
                        assertThat(problem.text().toString()).startsWith("loud/win.wav: This is not a WAV file"));
    }
}
