package org.dolanan.api.text;

import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/**
 * The {@code messages.properties} file (UTF-8) of one package, with its translations such as
 * {@code messages_id.properties}. Each value is a {@link MessageFormat} pattern, so write an apostrophe as ’.
 */
public final class Messages {
    private static final ResourceBundle.Control NO_FALLBACK =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private final Class<?> owner;

    private Messages(Class<?> owner) {
        this.owner = owner;
    }

    /** The messages in the package of the given class. */
    public static Messages beside(Class<?> owner) {
        return new Messages(owner);
    }

    /** A message with its arguments: texts, numbers, or anything else as its string. */
    public Text text(String key, Object... arguments) {
        List<Object> values = new ArrayList<>(arguments.length);
        for (Object argument : arguments) {
            boolean plain = argument instanceof Text
                    || argument instanceof Integer
                    || argument instanceof Long
                    || argument instanceof Double;
            values.add(plain ? argument : String.valueOf(argument));
        }
        return new Text(this, key, values);
    }

    String pattern(String key, Locale locale) {
        return ResourceBundle.getBundle(
                        owner.getPackageName() + ".messages", locale, owner.getClassLoader(), NO_FALLBACK)
                .getString(key);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Messages messages && owner == messages.owner;
    }

    @Override
    public int hashCode() {
        return owner.hashCode();
    }
}
