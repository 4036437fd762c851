/** Fruit Crush's rules, scoring and computer player. */
@NullMarked
package org.dolanan.game.fruitcrush.internal;

import org.jspecify.annotations.NullMarked;
