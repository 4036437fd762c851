/** The modder's kit: starting a mod, building it, and running it while it is written. */
@NullMarked
package org.dolanan.sdk;

import org.jspecify.annotations.NullMarked;
