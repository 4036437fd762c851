package org.dolanan.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.dolanan.lab.Sample;
import org.dolanan.lab.Share;
import org.jspecify.annotations.Nullable;

/** The lab's statistics as JSON fields. */
final class LabJson {
    private LabJson() {}

    static Map<String, Object> of(Share share) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("share", share.value());
        fields.put("interval", List.of(share.low(), share.high()));
        fields.put("games", share.trials());
        return fields;
    }

    static Map<String, @Nullable Object> of(Sample sample) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        OptionalDouble error = sample.error();
        double mean = sample.mean();
        fields.put("mean", mean);
        fields.put(
                "interval", error.isPresent() ? List.of(mean - error.getAsDouble(), mean + error.getAsDouble()) : null);
        fields.put("deviation", sample.deviation());
        fields.put("least", sample.quantile(0));
        fields.put("median", sample.quantile(0.5));
        fields.put("most", sample.quantile(1));
        return fields;
    }
}
