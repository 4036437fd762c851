/** The commands. Each reads its arguments, calls the host and prints; help is in help.properties. */
@NullMarked
package org.dolanan.cli;

import org.jspecify.annotations.NullMarked;
