/** The command line of the workbench. */
@NullMarked
package io.github.chessvision.lab;

import org.jspecify.annotations.NullMarked;
