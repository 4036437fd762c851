package org.dolanan.core.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.dolanan.core.catalog.SkinEntry;
import org.dolanan.core.fault.Guard;
import org.dolanan.core.store.UserSettings;

/**
 * Plays sounds on a thread of its own, several at once. It holds the audio device only while there is something to hear,
 * and stays quiet where there is none. Any thread may call it.
 */
public final class Speaker {
    /** The settings' keys: a percentage, and "true" or "false". */
    public static final String VOLUME = "sound/volume";

    public static final String MUTE = "sound/mute";

    static final AudioFormat FORMAT = new AudioFormat(Synthesizer.RATE, 16, 1, true, false);

    private static final int USUAL_VOLUME = 70;
    private static final int CHUNK = Synthesizer.RATE / 100;
    private static final int BUFFERED_CHUNKS = 5;
    private static final int QUIET_CHUNKS = 400;
    private static final int MAX_VOICES = 16;

    /** Where no device could be opened, it is looked for again only after this long. */
    private static final Duration RETRY = Duration.ofSeconds(30);

    /** Opens the line that sounds go to. */
    public interface Device {
        SourceDataLine line(AudioFormat format) throws LineUnavailableException;
    }

    private record Cue(String name, Optional<SkinEntry> skin) {}

    private final UserSettings settings;
    private final Device device;
    private final Executor thread;
    private final BlockingQueue<Cue> cues = new ArrayBlockingQueue<>(MAX_VOICES);
    private final Map<String, float[]> made = new HashMap<>();
    private volatile Instant failed = Instant.MIN;

    public Speaker(UserSettings settings) {
        this(
                settings,
                AudioSystem::getSourceDataLine,
                Executors.newSingleThreadExecutor(Guard.daemons("Dolanan sound")));
    }

    public Speaker(UserSettings settings, Device device, Executor thread) {
        this.settings = settings;
        this.device = device;
        this.thread = thread;
    }

    /** From 0 to 100. */
    public int volume() {
        String stored = settings.get(VOLUME, "");
        return stored.matches("100|\\d{1,2}") ? Integer.parseInt(stored) : USUAL_VOLUME;
    }

    public boolean isMuted() {
        return settings.get(MUTE, "").equals("true");
    }

    /** Starts a sound, as a skin has it, and returns at once. */
    public void play(String name, Optional<SkinEntry> skin) {
        if (!isMuted()
                && volume() > 0
                && Instant.now().isAfter(failed.plus(RETRY))
                && cues.offer(new Cue(name, skin))) {
            thread.execute(this::sound);
        }
    }

    private void sound() {
        if (cues.isEmpty()) {
            return;
        }
        try (SourceDataLine line = device.line(FORMAT)) {
            line.open(FORMAT, 2 * CHUNK * BUFFERED_CHUNKS);
            line.start();
            List<FloatBuffer> voices = new ArrayList<>();
            for (int quiet = 0; quiet < QUIET_CHUNKS; quiet = voices.isEmpty() ? quiet + 1 : 0) {
                for (Cue cue = cues.poll(); cue != null && voices.size() < MAX_VOICES; cue = cues.poll()) {
                    voices.add(FloatBuffer.wrap(samples(cue)));
                }
                line.write(mixed(voices), 0, 2 * CHUNK);
                voices.removeIf(voice -> !voice.hasRemaining());
            }
        } catch (LineUnavailableException | IllegalArgumentException | LinkageError noDevice) {
            failed = Instant.now();
            cues.clear();
        }
    }

    private float[] samples(Cue cue) {
        return cue.skin()
                .flatMap(skin -> skin.sound(cue.name()))
                .orElseGet(() -> made.computeIfAbsent(cue.name(), Synthesizer::of));
    }

    /** The ear hears the square of a slider's place as even, and tanh keeps many voices from clipping. */
    private byte[] mixed(List<FloatBuffer> voices) {
        double gain = isMuted() ? 0 : Math.pow(volume() / 100.0, 2);
        ByteBuffer chunk = ByteBuffer.allocate(2 * CHUNK).order(ByteOrder.LITTLE_ENDIAN);
        while (chunk.hasRemaining() && !voices.isEmpty()) {
            double sum = 0;
            for (FloatBuffer voice : voices) {
                sum += voice.hasRemaining() ? voice.get() : 0;
            }
            chunk.putShort((short) (Math.tanh(sum) * gain * Short.MAX_VALUE));
        }
        return chunk.array();
    }
}
