/** Measures rules by playing them. */
@NullMarked
package org.dolanan.lab;

import org.jspecify.annotations.NullMarked;
