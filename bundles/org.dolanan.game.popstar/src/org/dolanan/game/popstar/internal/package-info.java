/** PopStar's rules, scoring and computer player. */
@NullMarked
package org.dolanan.game.popstar.internal;

import org.jspecify.annotations.NullMarked;
