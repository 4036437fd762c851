/** The built-in captures. They use only the exported packages, as any other bundle's would. */
@NullMarked
package org.dolanan.game.dakon.internal.capture;

import org.jspecify.annotations.NullMarked;
