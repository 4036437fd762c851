/** A widget that shows scenes, and gives them a mouse, a keyboard and a screen reader. */
@NullMarked
package org.dolanan.workbench.canvas;

import org.jspecify.annotations.NullMarked;
