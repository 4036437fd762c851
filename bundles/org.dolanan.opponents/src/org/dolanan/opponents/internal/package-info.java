/** Computer players that know no game, only the rules that they are given. */
@NullMarked
package org.dolanan.opponents.internal;

import org.jspecify.annotations.NullMarked;
