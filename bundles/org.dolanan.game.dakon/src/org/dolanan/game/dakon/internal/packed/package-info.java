/** Kalah and Oware on a board of two longs. */
@NullMarked
package org.dolanan.game.dakon.internal.packed;

import org.jspecify.annotations.NullMarked;
