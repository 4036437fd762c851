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
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.xml.sax.SAXParseException;

/** A catalogue of bundle projects whose classes are on the plain class path, for tests that need no OSGi. */
public final class Projects {
    private Projects() {}

    /** Reads the manifest, plugin.xml and variant files of each project folder. */
    public static Catalog catalog(Path... folders) {
        return Catalog.of(declarations(folders));
    }

    /** The contributions of the projects, for a {@link LiveCatalog}. */
    public static List<Declaration> declarations(Path... folders) {
        List<Declaration> declarations = new ArrayList<>();
        for (Path folder : folders) {
            try (InputStream in = Files.newInputStream(folder.resolve(JarFile.MANIFEST_NAME))) {
                Provider project = new Project(folder, new Manifest(in).getMainAttributes());
                declarations.addAll(PluginXml.read(
                        project, folder.resolve("plugin.xml").toUri().toURL()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } catch (SAXParseException e) {
                throw new IllegalArgumentException(folder.toString(), e);
            }
        }
        return declarations;
    }

    private record Project(Path folder, Attributes headers) implements Provider {
        @Override
        public String id() {
            return headers.getValue("Bundle-SymbolicName").replaceFirst(";.*", "");
        }

        @Override
        public String version() {
            return headers.getValue("Bundle-Version");
        }

        @Override
        public Optional<String> header(String name) {
            return Optional.ofNullable(headers.getValue(name));
        }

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
