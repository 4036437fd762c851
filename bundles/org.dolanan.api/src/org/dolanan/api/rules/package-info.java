/** What a game is: its options, and the rules that follow from them. */
@NullMarked
package org.dolanan.api.rules;

import org.jspecify.annotations.NullMarked;
