package org.dolanan.core.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads a plugin.xml directly, where the extension registry has not. */
final class PluginXml {
    private PluginXml() {}

    /** Its contributions to Dolanan's extension points. */
    static List<Declaration> read(Provider provider, URL file) throws IOException {
        List<Declaration> declarations = new ArrayList<>();
        try (InputStream in = file.openStream()) {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            NodeList extensions = parser.parse(in).getElementsByTagName("extension");
            for (int i = 0; i < extensions.getLength(); i++) {
                Element extension = (Element) extensions.item(i);
                String point = extension.getAttribute("point");
                NodeList elements = extension.getElementsByTagName("*");
                for (int j = 0; j < elements.getLength() && Declaration.POINTS.contains(point); j++) {
                    Element element = (Element) elements.item(j);
                    declarations.add(new Declaration(provider, point, element.getTagName(), attributes(element)));
                }
            }
        } catch (ParserConfigurationException | SAXException e) {
            throw new IOException(e.getMessage(), e);
        }
        return declarations;
    }

    private static Map<String, String> attributes(Element element) {
        Map<String, String> attributes = new HashMap<>();
        NamedNodeMap all = element.getAttributes();
        for (int i = 0; i < all.getLength(); i++) {
            attributes.put(all.item(i).getNodeName(), all.item(i).getNodeValue());
        }
        return attributes;
    }
}
