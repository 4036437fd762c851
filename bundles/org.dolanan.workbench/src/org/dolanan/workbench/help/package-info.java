/** The manual and the list of keys, inside the window. */
@NullMarked
package org.dolanan.workbench.help;

import org.jspecify.annotations.NullMarked;
