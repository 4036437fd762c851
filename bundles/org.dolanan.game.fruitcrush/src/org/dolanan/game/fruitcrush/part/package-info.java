/** What a bundle implements to add a way of scoring to Fruit Crush's {@code scoring} option. */
@NullMarked
package org.dolanan.game.fruitcrush.part;

import org.jspecify.annotations.NullMarked;
