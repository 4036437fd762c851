/** Play by link: a small web server whose page makes a browser one more viewer of a game. */
@NullMarked
package org.dolanan.web;

import org.jspecify.annotations.NullMarked;
