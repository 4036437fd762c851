/** A high-contrast renderer for Dakon. */
@NullMarked
package org.dolanan.addon.contrast.internal;

import org.jspecify.annotations.NullMarked;
