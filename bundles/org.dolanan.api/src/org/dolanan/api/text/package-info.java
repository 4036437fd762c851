/** Words for people, in the reader's language. */
@NullMarked
package org.dolanan.api.text;

import org.jspecify.annotations.NullMarked;
