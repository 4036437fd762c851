/** Who sits in a seat, and how a computer player is asked for a move. */
@NullMarked
package org.dolanan.core.player;

import org.jspecify.annotations.NullMarked;
