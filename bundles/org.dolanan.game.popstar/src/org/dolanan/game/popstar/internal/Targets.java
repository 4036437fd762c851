package org.dolanan.game.popstar.internal;

import java.util.List;
import java.util.OptionalLong;
import org.dolanan.api.option.OptionConflictException;

/** The listed targets, and after them steps that grow. With none listed there are no targets. */
record Targets(List<Integer> listed, int step, int growth) {
    Targets {
        for (int index = 1; index < listed.size(); index++) {
            if (listed.get(index) < listed.get(index - 1)) {
                throw new OptionConflictException(
                        PopStar.MESSAGES.text("conflict.targets", listed.get(index), listed.get(index - 1)),
                        PopStar.TARGETS);
            }
        }
    }

    OptionalLong of(int level) {
        if (listed.isEmpty()) {
            return OptionalLong.empty();
        }
        long beyond = Math.max(0, level - listed.size());
        return OptionalLong.of(
                listed.get(level - 1 - (int) beyond) + beyond * step + beyond * (beyond - 1) / 2 * growth);
    }
}
