package org.dolanan.api.text;

import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Words that a person reads: a message from a bundle's {@link Messages}, or a literal. A text is an immutable value,
 * and is put into a language only when shown.
 */
public final class Text {
    private static final Text EMPTY = literal("");

    private final @Nullable Messages source;
    private final String keyOrWords;
    private final List<Object> parts;

    Text(@Nullable Messages source, String keyOrWords, List<Object> parts) {
        this.source = source;
        this.keyOrWords = Objects.requireNonNull(keyOrWords);
        this.parts = parts;
    }

    /** Words that are the same in every language, such as a number or a name that a user typed. */
    public static Text literal(String words) {
        return new Text(null, words, List.of());
    }

    /** No words. */
    public static Text empty() {
        return EMPTY;
    }

    /** The texts that are not empty, in order, with a separator between them. */
    public static Text join(String separator, List<Text> texts) {
        List<Object> kept = new ArrayList<>();
        texts.stream().filter(text -> !text.isEmpty()).forEach(kept::add);
        return kept.isEmpty() ? EMPTY : new Text(null, separator, List.copyOf(kept));
    }

    public boolean isEmpty() {
        return equals(EMPTY);
    }

    /** The words in a language, or in the bundle's base language where it has no translation. */
    public String in(Locale locale) {
        Object[] arguments = parts.stream()
                .map(part -> part instanceof Text text ? text.in(locale) : part)
                .toArray();
        Messages messages = source;
        if (messages == null) {
            return parts.isEmpty()
                    ? keyOrWords
                    : Arrays.stream(arguments).map(String::valueOf).collect(Collectors.joining(keyOrWords));
        }
        try {
            return new MessageFormat(messages.pattern(keyOrWords, locale), locale).format(arguments);
        } catch (MissingResourceException | IllegalArgumentException e) {
            return "!" + keyOrWords + "!";
        }
    }

    /** The keys in this text that have no usable message. They are shown as {@code !key!}. */
    public List<String> missingKeys() {
        List<String> missing = new ArrayList<>();
        if (source != null && in(Locale.ROOT).equals("!" + keyOrWords + "!")) {
            missing.add(keyOrWords);
        }
        for (Object part : parts) {
            if (part instanceof Text text) {
                missing.addAll(text.missingKeys());
            }
        }
        return missing;
    }

    /** The words in the user's language. */
    @Override
    public String toString() {
        return in(Locale.getDefault());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Text text
                && Objects.equals(source, text.source)
                && keyOrWords.equals(text.keyOrWords)
                && parts.equals(text.parts);
    }

    @Override
    public int hashCode() {
        return keyOrWords.hashCode() * 31 + parts.hashCode();
    }
}
