package org.dolanan.launcher;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Finds the folder for the user's data. */
final class DataFolder {
    private DataFolder() {}

    /** {@code DOLANAN_HOME}, or else the system's usual place for application data. */
    static Path of(Map<String, String> environment, String system, String userHome) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
        Path usual;
        if (system.startsWith("Windows")) {
            usual = variable.apply("APPDATA")
                    .orElse(Path.of(userHome, "AppData", "Roaming"))
                    .resolve("Dolanan");
        } else if (system.startsWith("Mac")) {
            usual = Path.of(userHome, "Library", "Application Support", "Dolanan");
        } else {
            usual = variable.apply("XDG_DATA_HOME")
                    .orElse(Path.of(userHome, ".local", "share"))
                    .resolve("dolanan");
        }
        return variable.apply("DOLANAN_HOME").orElse(usual).toAbsolutePath().normalize();
    }
}
