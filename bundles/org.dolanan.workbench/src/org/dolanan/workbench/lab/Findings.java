package org.dolanan.workbench.lab;

import java.util.List;
import java.util.Optional;
import org.dolanan.lab.Exhibit;

/**
 * What a tool found.
 *
 * @param csv its rows, if it has any to save
 */
record Findings(List<Exhibit> exhibits, Optional<String> csv) {
    static final Findings NONE = of(List.of());

    static Findings of(List<Exhibit> exhibits) {
        return new Findings(exhibits, Optional.empty());
    }
}
