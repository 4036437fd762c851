package org.dolanan.mods.site;

import org.osgi.framework.Version;

/** A bundle on a site, as the site describes it. */
public record Offer(Address site, String id, Version version, String name, String vendor, String description) {}
