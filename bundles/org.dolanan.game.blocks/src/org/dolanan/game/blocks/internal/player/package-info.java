/** The computer player, which puts each piece where a weighted sum of the well's features is highest. */
@NullMarked
package org.dolanan.game.blocks.internal.player;

import org.jspecify.annotations.NullMarked;
