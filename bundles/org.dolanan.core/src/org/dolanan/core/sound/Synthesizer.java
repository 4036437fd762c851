package org.dolanan.core.sound;

import java.util.Arrays;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Sounds;

/** Makes the project's own {@link Sounds} from decaying tones and noise. A name always gives the same samples. */
public final class Synthesizer {
    /** Samples a second. */
    static final int RATE = 44_100;

    /** The semitones of a slendro-like scale, for the few sounds that are tunes. */
    private static final double[] SCALE = {0, 2.4, 4.8, 7.2, 9.6, 12, 14.4};

    private static final Map<String, Consumer<Synthesizer>> RECIPES = Map.ofEntries(
            Map.entry(Sounds.MOVE, sound -> sound.knock(0, 330, 0.6)),
            Map.entry(Sounds.SHELL, sound -> sound.shell(0, 1, 0.5).shell(0.045, 1.17, 0.16)),
            Map.entry(Sounds.LIFT, sound -> sound.rattle(6, 0.14, 0.2)),
            Map.entry(
                    Sounds.CAPTURE,
                    sound -> sound.rattle(11, 0.3, 0.3).bar(0.05, 2, 0.2).bar(0.17, 5, 0.2)),
            Map.entry(Sounds.POP, sound -> sound.tone(0, 380, 1500, 0.022, 0.55).noise(0, 0.004, 0.6, 0.25)),
            Map.entry(
                    Sounds.BLAST,
                    sound -> sound.noise(0, 0.11, 0.12, 0.9)
                            .tone(0, 150, 45, 0.1, 0.5)
                            .tone(0.03, 500, 1900, 0.03, 0.2)),
            Map.entry(Sounds.SLIDE, sound -> sound.noise(0, 0.035, 0.16, 0.3).knock(0.07, 420, 0.25)),
            Map.entry(Sounds.TURN, sound -> sound.tone(0, 700, 950, 0.012, 0.22)),
            Map.entry(Sounds.DROP, sound -> sound.tone(0, 170, 70, 0.04, 0.6).knock(0, 210, 0.3)),
            Map.entry(Sounds.CLEAR, sound -> sound.noise(0, 0.07, 0.5, 0.12).tune(0.055, 0.22, 2, 3, 5, 6)),
            Map.entry(Sounds.REFUSE, sound -> sound.knock(0, 150, 0.45).knock(0.11, 125, 0.4)),
            Map.entry(Sounds.TICK, sound -> sound.tone(0, 660, 660, 0.04, 0.3)),
            Map.entry(Sounds.GO, sound -> sound.tone(0, 990, 990, 0.09, 0.35)),
            Map.entry(Sounds.WIN, sound -> sound.tune(0.13, 0.28, 0, 2, 3, 5).tone(0.39, 131, 130, 0.35, 0.2)),
            Map.entry(Sounds.END, sound -> sound.tune(0.2, 0.22, 3, 1, 0)));

    private final Dice.Roller dice = Dice.seeded(1).roller();
    private float[] samples = new float[0];

    private Synthesizer() {}

    public static SortedSet<String> names() {
        return new TreeSet<>(RECIPES.keySet());
    }

    /** A sound's samples, from -1 to 1. A name that it does not know has none. */
    public static float[] of(String name) {
        Synthesizer sound = new Synthesizer();
        RECIPES.getOrDefault(name, silent -> {}).accept(sound);
        return sound.samples;
    }

    /** Adds a wave that fades by a factor of e in each decay. Times are in seconds, and the wave is asked for them in order. */
    private Synthesizer add(double start, double decay, double level, DoubleUnaryOperator wave) {
        int from = (int) (start * RATE);
        int length = (int) (decay * 7 * RATE);
        samples = Arrays.copyOf(samples, Math.max(samples.length, from + length));
        for (int i = 0; i < length; i++) {
            double time = (double) i / RATE;
            // A millisecond of attack keeps the start from clicking.
            samples[from + i] +=
                    (float) (level * Math.min(1, time * 1000) * Math.exp(-time / decay) * wave.applyAsDouble(time));
        }
        return this;
    }

    /** A sine that glides from one pitch towards another. */
    private Synthesizer tone(double start, double from, double to, double decay, double level) {
        double glide = 2 * decay;
        return add(
                start,
                decay,
                level,
                time -> Math.sin(2 * Math.PI * (to * time + (from - to) * glide * (1 - Math.exp(-time / glide)))));
    }

    /** Noise, which is duller the nearer its brightness is to 0. */
    private Synthesizer noise(double start, double decay, double brightness, double level) {
        double[] last = {0};
        return add(start, decay, level, time -> {
            last[0] += brightness * (2 * random() - 1 - last[0]);
            return last[0];
        });
    }

    /** Wood, whose overtones are not harmonic and die first. */
    private Synthesizer knock(double start, double pitch, double level) {
        return tone(start, pitch, pitch, 0.022, level)
                .tone(start, pitch * 2.57, pitch * 2.57, 0.011, level * 0.45)
                .noise(start, 0.003, 0.5, level * 0.5);
    }

    /** A hard, high click, and the hollow of the pit. */
    private Synthesizer shell(double start, double pitch, double level) {
        return tone(start, 3100 * pitch, 3100 * pitch, 0.005, level * 0.5)
                .tone(start, 4700 * pitch, 4700 * pitch, 0.003, level * 0.3)
                .knock(start, 540 * pitch, level * 0.6);
    }

    private Synthesizer rattle(int shells, double seconds, double level) {
        for (int i = 0; i < shells; i++) {
            shell(seconds * (i + random()) / shells, 0.85 + 0.5 * random(), level * (0.5 + 0.5 * random()));
        }
        return this;
    }

    /** A struck metal bar. */
    private Synthesizer bar(double start, int note, double level) {
        double pitch = 523 * Math.pow(2, SCALE[note] / 12);
        return tone(start, pitch, pitch, 0.14, level).tone(start, pitch * 2.76, pitch * 2.76, 0.04, level * 0.3);
    }

    private Synthesizer tune(double beat, double level, int... notes) {
        for (int i = 0; i < notes.length; i++) {
            bar(i * beat, notes[i], level);
        }
        return this;
    }

    private double random() {
        return dice.below(1 << 20) / (double) (1 << 20);
    }
}
