/** Variant files, and the checking of option values from any source. */
@NullMarked
package org.dolanan.core.variant;

import org.jspecify.annotations.NullMarked;
