/** Draws Dakon as a carved wooden boat with cowrie shells. */
@NullMarked
package org.dolanan.game.dakon.internal.boat;

import org.jspecify.annotations.NullMarked;
