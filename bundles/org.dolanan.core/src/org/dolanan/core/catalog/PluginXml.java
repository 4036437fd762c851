package org.dolanan.core.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads a plugin.xml directly, where the extension registry has not. */
public final class PluginXml {
    private PluginXml() {}

    /** The children of all its extensions, whichever point those are for. */
    public static List<Declaration> read(Provider provider, URL file) throws IOException, SAXParseException {
        List<Declaration> declarations = new ArrayList<>();
        walk(file, (path, attributes, line) -> {
            if (path.size() == 3 && path.get(1).name().equals("extension")) {
                String point = path.get(1).attributes().getOrDefault("point", "");
                declarations.add(new Declaration(provider, point, path.get(2).name(), attributes, line));
            }
        });
        return declarations;
    }

    /** An element of an XML file. */
    public record Tag(String name, Map<String, String> attributes) {}

    /** Told of each element, with those around it from the root on. */
    public interface Visitor {
        void visit(List<Tag> path, Map<String, String> attributes, int line);
    }

    /** Goes through an XML file's elements. A document type is refused, since it could name other files. */
    public static void walk(URL file, Visitor visitor) throws IOException, SAXParseException {
        try (InputStream in = file.openStream()) {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.newSAXParser().parse(in, new Walker(visitor));
        } catch (SAXParseException e) {
            throw e;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    @SuppressWarnings("null")
    private static final class Walker extends DefaultHandler {
        private final List<Tag> path = new ArrayList<>();
        private final Visitor visitor;
        private IntSupplier line = () -> 0;

        Walker(Visitor visitor) {
            this.visitor = visitor;
        }

        @Override
        public void setDocumentLocator(Locator locator) {
            line = locator::getLineNumber;
        }

        @Override
        public void startElement(String uri, String local, String name, Attributes given) {
            Map<String, String> attributes = new LinkedHashMap<>();
            for (int i = 0; i < given.getLength(); i++) {
                attributes.put(given.getQName(i), given.getValue(i));
            }
            path.add(new Tag(name, attributes));
            visitor.visit(path, attributes, line.getAsInt());
        }

        @Override
        public void endElement(String uri, String local, String name) {
            path.remove(path.size() - 1);
        }
    }
}
