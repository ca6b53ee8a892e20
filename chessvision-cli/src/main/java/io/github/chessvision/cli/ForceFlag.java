package io.github.chessvision.cli;

import picocli.CommandLine.Option;

/** The option of every command that writes a file. */
final class ForceFlag {
    @Option(names = "--force", description = "Lets the output replace any file but an input.")
    boolean given;
}
