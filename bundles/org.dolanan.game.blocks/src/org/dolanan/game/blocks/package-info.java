/** What other bundles need to extend Falling Blocks: its parts, and its positions. Columns count from 0 at the left, and rows from 0 at the bottom. */
@NullMarked
package org.dolanan.game.blocks;

import org.jspecify.annotations.NullMarked;
