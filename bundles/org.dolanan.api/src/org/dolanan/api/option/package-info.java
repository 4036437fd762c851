/** Options that describe themselves, and the parts through which code changes one rule. */
@NullMarked
package org.dolanan.api.option;

import org.jspecify.annotations.NullMarked;
