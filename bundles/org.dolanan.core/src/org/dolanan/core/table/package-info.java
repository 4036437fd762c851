/** A game being played: input, computer players, the clock, animation and autosave, with no window toolkit. */
@NullMarked
package org.dolanan.core.table;

import org.jspecify.annotations.NullMarked;
