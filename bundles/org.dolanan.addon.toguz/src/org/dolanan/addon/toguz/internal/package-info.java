/** Toguz Kumalak’s captures, as a part of Dakon. */
@NullMarked
package org.dolanan.addon.toguz.internal;

import org.jspecify.annotations.NullMarked;
