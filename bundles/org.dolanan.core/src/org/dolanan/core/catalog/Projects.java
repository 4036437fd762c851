package org.dolanan.core.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** A catalogue of bundle projects whose classes are on the plain class path, for tests that need no OSGi. */
public final class Projects {
    private Projects() {}

    /** Reads the manifest, plugin.xml and variant files of each project folder. */
    public static Catalog catalog(Path... folders) {
        return new Catalog(declarations(folders), Map.of(), List.of());
    }

    /** The contributions of the projects, for a {@link LiveCatalog}. */
    public static List<Declaration> declarations(Path... folders) {
        List<Declaration> declarations = new ArrayList<>();
        for (Path folder : folders) {
            try (InputStream in = Files.newInputStream(folder.resolve(JarFile.MANIFEST_NAME))) {
                Attributes headers = new Manifest(in).getMainAttributes();
                String id = headers.getValue("Bundle-SymbolicName").replaceFirst(";.*", "");
                Provider project = new Project(folder, id, headers.getValue("Bundle-Version"));
                declarations.addAll(PluginXml.read(
                        project, folder.resolve("plugin.xml").toUri().toURL()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return declarations;
    }

    private record Project(Path folder, String id, String version) implements Provider {
        @Override
        public Class<?> load(String className) throws ClassNotFoundException {
            return Class.forName(className);
        }

        @Override
        public Optional<URL> entry(String path) {
            try {
                Path file = folder.resolve(path);
                return Files.exists(file) ? Optional.of(file.toUri().toURL()) : Optional.empty();
            } catch (MalformedURLException e) {
                return Optional.empty();
            }
        }
    }
}
