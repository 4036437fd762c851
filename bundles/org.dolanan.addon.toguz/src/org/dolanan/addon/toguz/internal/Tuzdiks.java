package org.dolanan.addon.toguz.internal;

/** The number of the pit that each seat has claimed in the other's row, or 0 for none. */
record Tuzdiks(int first, int second) {
    static final Tuzdiks NONE = new Tuzdiks(0, 0);

    static Tuzdiks parse(String text) {
        if (!text.matches("[0-9]{1,2},[0-9]{1,2}")) {
            throw new IllegalArgumentException("Not two pit numbers: " + text);
        }
        String[] numbers = text.split(",");
        return new Tuzdiks(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
    }

    int of(int seat) {
        return seat == 0 ? first : second;
    }

    Tuzdiks with(int seat, int number) {
        return seat == 0 ? new Tuzdiks(number, second) : new Tuzdiks(first, number);
    }

    String format() {
        return first + "," + second;
    }
}
