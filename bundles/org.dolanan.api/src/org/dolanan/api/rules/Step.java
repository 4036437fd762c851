package org.dolanan.api.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dolanan.api.text.Text;

/**
 * One moment within a move. Steps drive the animation, the screen reader and counts of how often a rule fires.
 *
 * @param <S> a state. Except in a move's last step it is only drawn, so it may be no legal position
 */
public final class Step<S> {
    private static final int USUAL_MILLIS = 220;

    private record Words(Text caption, Map<Integer, Text> secrets, Text summary) {}

    private record Animation(List<Motion> motions, int millis, String sound) {}

    private record Places(List<String> subjects, List<String> path, List<String> taken) {}

    private static final Words NO_WORDS = new Words(Text.empty(), Map.of(), Text.empty());
    private static final Animation STILL = new Animation(List.of(), USUAL_MILLIS, "");
    private static final Places NOWHERE = new Places(List.of(), List.of(), List.of());

    private final String event;
    private final S state;
    private final Words words;
    private final Animation animation;
    private final Places places;

    private Step(String event, S state, Words words, Animation animation, Places places) {
        this.event = event;
        this.state = state;
        this.words = words;
        this.animation = animation;
        this.places = places;
    }

    /** A step that ends in the given state. The event is a lasting id, such as "relay" or "nembak". */
    public static <S> Step<S> of(String event, S state) {
        return new Step<>(event, state, NO_WORDS, STILL, NOWHERE);
    }

    private Step<S> with(Words changed) {
        return new Step<>(event, state, changed, animation, places);
    }

    private Step<S> with(Animation changed) {
        return new Step<>(event, state, words, changed, places);
    }

    private Step<S> with(Places changed) {
        return new Step<>(event, state, words, animation, changed);
    }

    /** With words for what happened: "Nembak: 5 seeds from pit 3". */
    public Step<S> withCaption(Text newCaption) {
        return with(new Words(newCaption, words.secrets(), summary()));
    }

    /**
     * With words that only one seat reads, in place of the caption that everyone else does: "You drew the 7".
     *
     * @since 1.1
     */
    public Step<S> withSecretCaption(int seat, Text secret) {
        Map<Integer, Text> more = new HashMap<>(words.secrets());
        more.put(seat, secret);
        return with(new Words(caption(), Map.copyOf(more), summary()));
    }

    /**
     * Ends a round or a level. The host stops at this step and shows the heading, "Round 2", with the step's caption and
     * the scores of its state, until the player goes on.
     *
     * @since 1.1
     */
    public Step<S> withSummary(Text heading) {
        return with(new Words(caption(), words.secrets(), heading));
    }

    /**
     * The step as a seat sees it: with that seat's caption, and a state that is disguised for it.
     *
     * @since 1.1
     */
    public Step<S> seenBy(int seat, S disguised) {
        return withState(disguised).with(new Words(words.secrets().getOrDefault(seat, caption()), Map.of(), summary()));
    }

    /** With the things that travel between the previous picture and this one. */
    public Step<S> withMotions(List<Motion> newMotions) {
        return with(new Animation(List.copyOf(newMotions), millis(), sound()));
    }

    /** With its length at normal speed. The host shortens the later steps of a long move. */
    public Step<S> lasting(int newMillis) {
        return with(new Animation(motions(), Math.max(0, newMillis), sound()));
    }

    /**
     * With one of the {@link Sounds}, or a name of your own that a skin gives a sound. A move whose steps name none
     * sounds as {@link Sounds#MOVE}.
     *
     * @since 1.1
     */
    public Step<S> withSound(String name) {
        return with(new Animation(motions(), millis(), name));
    }

    /** With the keys of the things that the step is about, for a renderer to mark. */
    public Step<S> withSubjects(List<String> keys) {
        return with(new Places(List.copyOf(keys), path(), taken()));
    }

    /**
     * With the keys of the places that the move passes in this step. To preview a move, the host draws a line through
     * those of all its steps, and rings the last. Leave them out of a step that depends on chance.
     *
     * @since 1.1
     */
    public Step<S> through(List<String> keys) {
        return with(new Places(subjects(), List.copyOf(keys), taken()));
    }

    /**
     * With the keys, in the scene before the move, of what this step captures or clears. A preview marks them.
     *
     * @since 1.1
     */
    public Step<S> taking(List<String> keys) {
        return with(new Places(subjects(), path(), List.copyOf(keys)));
    }

    /**
     * The same moment with another state, which may be of another type.
     *
     * @since 1.1
     */
    public <T> Step<T> withState(T other) {
        return new Step<>(event, other, words, animation, places);
    }

    public String event() {
        return event;
    }

    public S state() {
        return state;
    }

    public Text caption() {
        return words.caption();
    }

    public List<Motion> motions() {
        return animation.motions();
    }

    public List<String> subjects() {
        return places.subjects();
    }

    public int millis() {
        return animation.millis();
    }

    /**
     * Its sound's name, or the empty string.
     *
     * @since 1.1
     */
    public String sound() {
        return animation.sound();
    }

    /** @since 1.1 */
    public Text summary() {
        return words.summary();
    }

    /** @since 1.1 */
    public List<String> path() {
        return places.path();
    }

    /** @since 1.1 */
    public List<String> taken() {
        return places.taken();
    }
}
