/** A plug-in's jar, read and examined without running any of it. */
@NullMarked
package org.dolanan.mods.bundle;

import org.jspecify.annotations.NullMarked;
