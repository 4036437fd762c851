/** Games on disk. */
@NullMarked
package org.dolanan.core.record;

import org.jspecify.annotations.NullMarked;
