/** PopStar positions, for renderers and players. The game's types are {@code Position} and {@code Square}. */
@NullMarked
package org.dolanan.game.popstar.state;

import org.jspecify.annotations.NullMarked;
