/** Dealing, moving and writing down the sliding puzzle. */
@NullMarked
package org.dolanan.game.slide.internal.rules;

import org.jspecify.annotations.NullMarked;
