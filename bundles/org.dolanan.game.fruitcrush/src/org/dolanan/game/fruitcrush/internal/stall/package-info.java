/** Draws Fruit Crush as a crate on a market stall. */
@NullMarked
package org.dolanan.game.fruitcrush.internal.stall;

import org.jspecify.annotations.NullMarked;
