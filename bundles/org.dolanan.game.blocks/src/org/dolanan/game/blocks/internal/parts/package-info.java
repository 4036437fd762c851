/** The built-in piece generators and rotation systems. */
@NullMarked
package org.dolanan.game.blocks.internal.parts;

import org.jspecify.annotations.NullMarked;
