package org.dolanan.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.match.Match;
import org.dolanan.core.variant.TomlValues;
import org.dolanan.core.variant.Value;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code VARIANT}, with the flags that go with it in every command. */
final class VariantArguments {
    @Parameters(index = "0", paramLabel = "VARIANT", descriptionKey = "variant")
    private String name = "";

    @Option(names = "--set", paramLabel = "KEY=VALUE")
    private List<String> assignments = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N")
    private @Nullable Long seed;

    String name() {
        return name;
    }

    long seed() {
        return seed(Match.freshSeed());
    }

    long seed(long otherwise) {
        Long given = seed;
        return given == null ? otherwise : given;
    }

    List<String> assignments() {
        return assignments;
    }

    Variant variant(Host host) {
        return host.catalog().variant(name);
    }

    Map<String, Value> overrides() {
        return TomlValues.assignments(assignments);
    }

    Ruleset ruleset(Host host) {
        return host.ruleset(variant(host), overrides());
    }
}
