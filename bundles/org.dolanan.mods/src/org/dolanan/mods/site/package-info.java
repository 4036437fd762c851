/** Update sites, read with p2's repository API. p2 installs nothing. */
@NullMarked
package org.dolanan.mods.site;

import org.jspecify.annotations.NullMarked;
