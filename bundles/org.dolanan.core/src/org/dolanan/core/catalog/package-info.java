/** What is installed: games, variants, parts, renderers and opponents, and what failed. */
@NullMarked
package org.dolanan.core.catalog;

import org.jspecify.annotations.NullMarked;
