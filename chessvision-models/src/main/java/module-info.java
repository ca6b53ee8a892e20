/** The shipped weights. It is open, so that they can be read as resources. */
open module io.github.chessvision.models {}
