package org.dolanan.api.option;

import java.net.URL;
import org.jspecify.annotations.Nullable;

/** An SVG or PNG image: one from a bundle, or one that the player chose. The host reads, scales and caches it. */
public final class Picture {
    private final String id;
    private final URL location;
    private final String address;

    private Picture(String id, URL location) {
        this.id = id;
        this.location = location;
        this.address = location.toExternalForm();
    }

    /**
     * A resource beside a class, named as for {@link Class#getResource}. Its id is its file name without the ending.
     *
     * @throws IllegalArgumentException if there is no such resource
     */
    public static Picture resource(Class<?> owner, String name) {
        URL location = owner.getResource(name);
        if (location == null) {
            throw new IllegalArgumentException("There is no picture " + name + " beside " + owner.getName());
        }
        return new Picture(name.replaceAll("^.*/|\\.[^.]*$", ""), location);
    }

    /** The image at a location on this machine, whose content never changes. */
    public static Picture at(String id, URL location) {
        return new Picture(id, location);
    }

    /** The name by which settings refer to it. */
    public String id() {
        return id;
    }

    public URL location() {
        return location;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Picture picture && address.equals(picture.address);
    }

    @Override
    public int hashCode() {
        return address.hashCode();
    }
}
