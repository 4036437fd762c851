/** The computer player: shortest solutions where they are cheap, and a row or column at a time elsewhere. */
@NullMarked
package org.dolanan.game.slide.internal.solver;

import org.jspecify.annotations.NullMarked;
