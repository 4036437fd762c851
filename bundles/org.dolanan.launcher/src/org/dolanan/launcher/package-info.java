/** Starts Equinox without writing inside the installation. It runs on the plain class path, beside the framework. */
@NullMarked
package org.dolanan.launcher;

import org.jspecify.annotations.NullMarked;
