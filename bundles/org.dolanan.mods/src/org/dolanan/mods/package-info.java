/** What is installed, and keeping the running framework in line with it. */
@NullMarked
package org.dolanan.mods;

import org.jspecify.annotations.NullMarked;
