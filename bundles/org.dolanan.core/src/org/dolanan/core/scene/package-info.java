/** The geometry of scenes, and scenes as SVG. */
@NullMarked
package org.dolanan.core.scene;

import org.jspecify.annotations.NullMarked;
