package org.dolanan.core.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import org.dolanan.api.text.Text;

/** A bundle, as far as the catalogue needs one. */
public interface Provider {
    String id();

    String version();

    Class<?> load(String className) throws ClassNotFoundException;

    /** A line of its manifest, as it is written. */
    Optional<String> header(String name);

    /** A file in the bundle. */
    Optional<URL> entry(String path);

    /** The words for a {@code %key} in the bundle's localization; any other string as it is. */
    default Text localize(String words) {
        if (!words.startsWith("%")) {
            return Text.literal(words);
        }
        Locale locale = Locale.getDefault();
        String base = header("Bundle-Localization").orElse("OSGI-INF/l10n/bundle");
        for (String suffix : List.of("_" + locale, "_" + locale.getLanguage(), "")) {
            Optional<URL> file = entry(base + suffix + ".properties");
            if (file.isPresent()) {
                try (InputStream in = file.get().openStream()) {
                    ResourceBundle messages = new PropertyResourceBundle(in);
                    if (messages.containsKey(words.substring(1))) {
                        return Text.literal(messages.getString(words.substring(1)));
                    }
                } catch (IOException e) {
                    break;
                }
            }
        }
        return Text.literal(words);
    }
}
