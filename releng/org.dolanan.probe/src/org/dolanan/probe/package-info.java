/** Lets tests see a running workbench. It is added to a copy of the product, and is never shipped. */
@NullMarked
package org.dolanan.probe;

import org.jspecify.annotations.NullMarked;
