package org.dolanan.core;

import java.util.Optional;
import org.dolanan.core.match.Sitting;

/** What the command line asks of the workbench, to which it is handed as an OSGi service. */
public record Launch(Host host, Optional<Sitting> game) {}
