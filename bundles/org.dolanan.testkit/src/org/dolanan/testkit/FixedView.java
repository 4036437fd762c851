package org.dolanan.testkit;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Palette;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;

/**
 * An immutable {@link View}. It starts as seat 0's view of a state in an 800 by 650 window, with the renderer's
 * default preferences.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class FixedView<S, M> implements View<S, M>, Cloneable {
    private final Rules<S, M> rules;
    private S state;
    private Optional<Step<S>> step = Optional.empty();
    private Settings preferences = FixedView::initialValue;
    private Palette palette = TablePalette.LIGHT;
    private double width = 800;
    private double height = 650;
    private boolean thumbnail;
    private int seat;
    private List<Text> names = List.of();
    private boolean canMove = true;
    private Duration elapsed = Duration.ZERO;
    private int movesPlayed;
    private Map<Metric, Long> bests = Map.of();
    private Optional<String> hovered = Optional.empty();
    private Optional<String> selected = Optional.empty();
    private List<S> hint = List.of();
    private Map<String, Text> keys = Map.of();
    private Skin skin = Skin.NONE;
    private Set<String> granted = Set.of();

    private FixedView(Rules<S, M> rules, S state) {
        this.rules = rules;
        this.state = state;
    }

    public static <S, M> FixedView<S, M> of(Rules<S, M> rules, S state, Renderer<S, M> renderer) {
        List<String> declared =
                renderer.preferences().stream().map(option -> option.key()).toList();
        return of(rules, state).withPreferences(new Settings() {
            @Override
            public <T> T get(Option<T> option) {
                if (!declared.contains(option.key())) {
                    throw new IllegalArgumentException("The renderer does not declare " + option.key());
                }
                return initialValue(option);
            }
        });
    }

    /** A view whose preferences give any option's default. */
    public static <S, M> FixedView<S, M> of(Rules<S, M> rules, S state) {
        return new FixedView<>(rules, state);
    }

    @SuppressWarnings("unchecked")
    private static <T> T initialValue(Option<T> option) {
        return (T) option.choices().getOrDefault(option.initial(), option.initial());
    }

    @SuppressWarnings("unchecked")
    private FixedView<S, M> with(Consumer<FixedView<S, M>> change) {
        try {
            FixedView<S, M> copy = (FixedView<S, M>) clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Showing a step, and so its state. */
    public FixedView<S, M> withStep(Step<S> shown) {
        return with(view -> {
            view.step = Optional.of(shown);
            view.state = shown.state();
        });
    }

    public FixedView<S, M> withPreferences(Settings settings) {
        return with(view -> view.preferences = settings);
    }

    public FixedView<S, M> withPalette(Palette colors) {
        return with(view -> view.palette = colors);
    }

    public FixedView<S, M> withSize(double newWidth, double newHeight) {
        return with(view -> {
            view.width = newWidth;
            view.height = newHeight;
        });
    }

    public FixedView<S, M> asThumbnail() {
        return with(view -> view.thumbnail = true).withCanMove(false);
    }

    public FixedView<S, M> withSeat(int viewer) {
        return with(view -> view.seat = viewer);
    }

    public FixedView<S, M> withPlayerNames(List<Text> bySeat) {
        return with(view -> view.names = List.copyOf(bySeat));
    }

    public FixedView<S, M> withCanMove(boolean may) {
        return with(view -> view.canMove = may);
    }

    public FixedView<S, M> withProgress(Duration time, int moves) {
        return with(view -> {
            view.elapsed = time;
            view.movesPlayed = moves;
        });
    }

    public FixedView<S, M> withBests(Map<Metric, Long> values) {
        return with(view -> view.bests = Map.copyOf(values));
    }

    /** With a node hovered; none for the empty key. */
    public FixedView<S, M> withHovered(String key) {
        return with(view -> view.hovered = key.isEmpty() ? Optional.empty() : Optional.of(key));
    }

    /** With a node selected; none for the empty key. */
    public FixedView<S, M> withSelected(String key) {
        return with(view -> view.selected = key.isEmpty() ? Optional.empty() : Optional.of(key));
    }

    public FixedView<S, M> withHint(List<S> states) {
        return with(view -> view.hint = List.copyOf(states));
    }

    public FixedView<S, M> withKeys(Map<String, Text> byButton) {
        return with(view -> view.keys = Map.copyOf(byButton));
    }

    @Override
    public Rules<S, M> rules() {
        return rules;
    }

    @Override
    public S state() {
        return state;
    }

    @Override
    public Optional<Step<S>> step() {
        return step;
    }

    @Override
    public Settings preferences() {
        return preferences;
    }

    @Override
    public Palette palette() {
        return palette;
    }

    @Override
    public double width() {
        return width;
    }

    @Override
    public double height() {
        return height;
    }

    @Override
    public boolean isThumbnail() {
        return thumbnail;
    }

    @Override
    public int seat() {
        return seat;
    }

    @Override
    public Text playerName(int of) {
        return of < names.size() ? names.get(of) : Text.literal(Integer.toString(of + 1));
    }

    @Override
    public boolean canMove() {
        return canMove;
    }

    @Override
    public Duration elapsed() {
        return elapsed;
    }

    @Override
    public int movesPlayed() {
        return movesPlayed;
    }

    @Override
    public OptionalLong best(Metric metric) {
        return bests.containsKey(metric) ? OptionalLong.of(bests.getOrDefault(metric, 0L)) : OptionalLong.empty();
    }

    @Override
    public Optional<String> hovered() {
        return hovered;
    }

    @Override
    public Optional<String> selected() {
        return selected;
    }

    @Override
    public List<S> hint() {
        return hint;
    }

    @Override
    public Text keysOf(String buttonId) {
        return keys.getOrDefault(buttonId, Text.empty());
    }

    /**
     * With some colours and pictures replaced.
     *
     * @since 1.1
     */
    public FixedView<S, M> withSkin(Skin replacements) {
        return with(view -> view.skin = replacements);
    }

    @Override
    public Skin skin() {
        return skin;
    }

    /**
     * For a viewer who can have these requests met.
     *
     * @since 1.1
     */
    public FixedView<S, M> granting(String... requests) {
        return with(view -> view.granted = Set.of(requests));
    }

    @Override
    public boolean grants(String request) {
        return granted.contains(request);
    }
}
