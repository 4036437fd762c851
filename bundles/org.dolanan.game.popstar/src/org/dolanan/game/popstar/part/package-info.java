/** What a bundle implements to add a way of scoring to PopStar's {@code scoring} option. */
@NullMarked
package org.dolanan.game.popstar.part;

import org.jspecify.annotations.NullMarked;
