package org.dolanan.testkit;

import java.util.List;
import org.dolanan.api.rules.Dice;

/** Damages a text in the ways that a slip, a cut or malice would. */
final class Mangler {
    private static final List<String> ODDITIES = List.of(
            "",
            " ",
            "0",
            "-1",
            "1",
            "9",
            "99",
            "2147483648",
            "99999999999999999999",
            ",",
            ",,",
            "/",
            "=",
            ":",
            "x",
            "*",
            "+",
            ".",
            "-",
            "\n",
            "\0",
            "٣",
            "İ",
            "\uD83D");

    private final Dice.Roller dice;

    Mangler(Dice.Roller dice) {
        this.dice = dice;
    }

    /** With one to three faults. */
    String mangle(String text) {
        String mangled = text;
        for (int faults = 1 + dice.below(3); faults > 0; faults--) {
            int from = dice.below(mangled.length() + 1);
            int to = Math.min(
                    mangled.length(), from + (dice.below(4) == 0 ? dice.below(mangled.length() + 1) : dice.below(3)));
            int source = dice.below(text.length() + 1);
            String patch =
                    switch (dice.below(4)) {
                        case 0 -> mangled.substring(from, to).repeat(2);
                        case 1 -> text.substring(source, Math.min(text.length(), source + to - from));
                        default -> dice.pick(ODDITIES);
                    };
            mangled = mangled.substring(0, from) + patch + mangled.substring(to);
        }
        return mangled;
    }
}
