/** Dakon's engine: sowing, choices, the ending, rounds and the simultaneous opening. */
@NullMarked
package org.dolanan.game.dakon.internal;

import org.jspecify.annotations.NullMarked;
