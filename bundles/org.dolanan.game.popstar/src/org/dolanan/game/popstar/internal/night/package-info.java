/** Draws PopStar as glossy star tiles under a night sky. */
@NullMarked
package org.dolanan.game.popstar.internal.night;

import org.jspecify.annotations.NullMarked;
