package org.dolanan.core;

import java.nio.file.Path;
import java.util.Optional;
import org.dolanan.core.match.Sitting;

/**
 * What the command line asks of the workbench, to which it is handed as an OSGi service.
 *
 * @param mod a folder to build and run at each save
 */
public record Launch(Host host, Optional<Sitting> game, Optional<Path> mod) {}
