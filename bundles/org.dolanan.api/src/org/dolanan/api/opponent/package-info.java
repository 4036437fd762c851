/** Computer players. */
@NullMarked
package org.dolanan.api.opponent;

import org.jspecify.annotations.NullMarked;
