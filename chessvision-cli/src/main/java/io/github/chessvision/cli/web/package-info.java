/** The local server and its page. */
@NullMarked
package io.github.chessvision.cli.web;

import org.jspecify.annotations.NullMarked;
