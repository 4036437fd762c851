/** The user's data folder, and safe reading and writing within it. */
@NullMarked
package org.dolanan.core.store;

import org.jspecify.annotations.NullMarked;
