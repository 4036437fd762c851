/** Fruit Crush positions, for renderers and players. The game's types are {@code Position} and {@code Swap}. */
@NullMarked
package org.dolanan.game.fruitcrush.state;

import org.jspecify.annotations.NullMarked;
