package org.example.template;

import java.nio.file.Path;
import org.dolanan.testkit.ModCheck;
import org.junit.jupiter.api.Test;

class ModTest {
    @Test
    void passesDolanansChecks() {
        ModCheck.assertPasses(Path.of("."));
    }
}
