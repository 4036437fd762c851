/** Makes and plays the sounds that games name. */
@NullMarked
package org.dolanan.core.sound;

import org.jspecify.annotations.NullMarked;
