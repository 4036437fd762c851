package org.dolanan.core.sound;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.text.Words;

/** Reads the WAV files with which a skin replaces sounds. */
public final class SoundFile {
    private static final int MAX_BYTES = 2_000_000;
    private static final int MAX_SECONDS = 10;

    private SoundFile() {}

    /**
     * A file's samples, as the speaker plays them.
     *
     * @throws BadInputException if it is not a short WAV file
     */
    public static float[] read(URL file) {
        try (InputStream in = file.openStream()) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new BadInputException(Words.of("large", MAX_BYTES, MAX_SECONDS));
            }
            AudioInputStream sound = AudioSystem.getAudioInputStream(
                    Speaker.FORMAT, AudioSystem.getAudioInputStream(new ByteArrayInputStream(bytes)));
            ShortBuffer pcm = ByteBuffer.wrap(sound.readNBytes(2 * (MAX_SECONDS * Synthesizer.RATE + 1)))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer();
            if (pcm.limit() > MAX_SECONDS * Synthesizer.RATE) {
                throw new BadInputException(Words.of("large", MAX_BYTES, MAX_SECONDS));
            }
            float[] samples = new float[pcm.limit()];
            for (int i = 0; i < samples.length; i++) {
                samples[i] = pcm.get(i) / (float) Short.MAX_VALUE;
            }
            return samples;
        } catch (IOException | UnsupportedAudioFileException | IllegalArgumentException e) {
            throw new BadInputException(Words.of("unreadable", String.valueOf(e.getMessage())));
        }
    }
}
