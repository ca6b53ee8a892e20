/** JMH benchmarks, and the timing of whole interfaces. docs/speed.md has the commands. */
@NullMarked
package io.github.chessvision.bench;

import org.jspecify.annotations.NullMarked;
