/** Dakon positions, for parts, renderers and players. The game's types are {@code Position} and {@code Integer}, a pit's number. */
@NullMarked
package org.dolanan.game.dakon.state;

import org.jspecify.annotations.NullMarked;
