package org.dolanan.workbench.library;

import java.text.Collator;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.text.Words;

/** The rows of the library: games, their variants, and regions, each of which holds its variants until it is opened. */
final class LibraryRows {
    /** A line of the list. */
    sealed interface Row {
        String key();
    }

    record GameRow(LibraryModel.Entry entry) implements Row {
        @Override
        public String key() {
            return entry.game().id();
        }
    }

    record RegionRow(String key, Text name, int variants, boolean open) implements Row {}

    record VariantRow(Variant variant) implements Row {
        @Override
        public String key() {
            return variant.id();
        }
    }

    record HeadingRow(String key, Text name) implements Row {}

    record CourseRow(LibraryModel.Lessons lessons) implements Row {
        @Override
        public String key() {
            return "course//" + lessons.entry().id();
        }
    }

    record PlayedRow(LibraryModel.Played game) implements Row {
        @Override
        public String key() {
            return "played//" + game.file();
        }
    }

    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

    /** The regions that the user opened or closed. */
    private final Map<String, Boolean> chosen = new HashMap<>();

    void toggle(RegionRow region) {
        chosen.put(region.key(), !region.open());
    }

    /** Whether each word of a search is in one of some texts, whatever its case and accents. */
    static boolean matches(String search, Text... texts) {
        String all = folded(Text.join(" ", List.of(texts)).toString());
        return Arrays.stream(folded(search).split("\\s+")).allMatch(all::contains);
    }

    private static String folded(String words) {
        return ACCENTS.matcher(Normalizer.normalize(words, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /** Beside the start page, whose cards are the games: those to go on with, the lessons, and the last that ended. */
    static List<Row> atStart(LibraryModel library) {
        List<Row> rows = new ArrayList<>();
        section(
                rows,
                "unfinished",
                library.played().stream()
                        .filter(game -> !game.over())
                        .map(PlayedRow::new)
                        .toList());
        section(rows, "learn", library.courses().stream().map(CourseRow::new).toList());
        section(
                rows,
                "own",
                library.entries().stream()
                        .flatMap(entry -> entry.variants().stream())
                        .filter(variant -> variant.path().isPresent())
                        .map(VariantRow::new)
                        .toList());
        section(
                rows,
                "finished",
                library.played().stream()
                        .filter(LibraryModel.Played::over)
                        .map(PlayedRow::new)
                        .toList());
        return rows;
    }

    private static void section(List<Row> rows, String name, List<? extends Row> own) {
        if (!own.isEmpty()) {
            rows.add(new HeadingRow("heading//" + name, Words.of("section." + name)));
            rows.addAll(own);
        }
    }

    /** The game being played shows its variants; during a search, every game shows those that match. */
    List<Row> of(List<LibraryModel.Entry> entries, String search, String playing) {
        List<Row> rows = new ArrayList<>();
        for (LibraryModel.Entry entry : entries) {
            GameEntry game = entry.game();
            boolean open = !search.isBlank()
                    || playing.startsWith(game.id() + "/") && entry.variants().size() > 1;
            Map<String, List<Variant>> byRegion = entry.variants().stream()
                    .filter(variant -> open
                            && (search.isBlank()
                                    || matches(
                                            search,
                                            game.name(),
                                            variant.name(),
                                            variant.region(),
                                            variant.description())))
                    .collect(Collectors.groupingBy(
                            variant -> variant.region().toString(),
                            () -> new TreeMap<>(Collator.getInstance()),
                            Collectors.toList()));
            if (!byRegion.isEmpty() || matches(search, game.name())) {
                rows.add(new GameRow(entry));
            }
            byRegion.forEach((region, variants) -> {
                String key = game.id() + "//" + region;
                boolean shown = region.isEmpty()
                        || !search.isBlank()
                        || chosen.getOrDefault(
                                key,
                                variants.stream()
                                        .anyMatch(variant -> variant.id().equals(playing)));
                if (!region.isEmpty()) {
                    rows.add(new RegionRow(key, Text.literal(region), variants.size(), shown));
                }
                variants.stream().filter(variant -> shown).forEach(variant -> rows.add(new VariantRow(variant)));
            });
        }
        return rows;
    }
}
