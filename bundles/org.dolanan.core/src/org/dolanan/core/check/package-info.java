/** Tries a variant by playing it, in a JVM that can be killed. */
@NullMarked
package org.dolanan.core.check;

import org.jspecify.annotations.NullMarked;
