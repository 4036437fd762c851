/** From a file or a site to an installed plug-in: fetch, examine, ask, try, store. */
@NullMarked
package org.dolanan.mods.install;

import org.jspecify.annotations.NullMarked;
