package org.dolanan.mods.bundle;

import java.util.Map;
import org.osgi.framework.Version;

/** Something that a bundle offers to others, as OSGi describes it. */
public record Capability(String namespace, Map<String, Object> attributes) {
    /** The package or bundle that it stands for. */
    public String name() {
        return String.valueOf(attributes.get(namespace));
    }

    public Version version() {
        Object version = attributes.get(namespace.equals(Need.BUNDLE) ? "bundle-version" : "version");
        return version instanceof Version known ? known : Version.emptyVersion;
    }
}
