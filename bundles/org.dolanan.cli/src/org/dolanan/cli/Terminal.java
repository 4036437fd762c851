package org.dolanan.cli;

import com.google.gson.GsonBuilder;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.dolanan.api.text.Text;

/** The standard streams. Results go to {@code out}; prompts, progress and errors to {@code err}. */
record Terminal(BufferedReader in, PrintWriter out, PrintWriter err) {
    static Terminal system() {
        // The C locale reports ASCII, although whatever reads the output almost always takes UTF-8.
        Charset system = Charset.forName(System.getProperty("native.encoding"));
        Charset charset = system.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : system;
        return new Terminal(
                new BufferedReader(new InputStreamReader(System.in, charset)),
                new PrintWriter(System.out, true, charset),
                new PrintWriter(System.err, true, charset));
    }

    void say(Text line) {
        out.println(printable(line));
    }

    void warn(Text line) {
        err.println(printable(line));
    }

    /** Names from files and plug-ins must not be able to steer the terminal. */
    private static String printable(Text line) {
        return line.toString().replaceAll("[\\p{Cc}&&[^\\n]]", "\uFFFD");
    }

    void json(Map<String, ?> fields) {
        out.println(new GsonBuilder()
                .serializeNulls()
                .disableHtmlEscaping()
                .create()
                .toJson(fields));
    }

    /** Two columns, the first as wide as its longest entry. */
    void table(Map<String, Text> rows) {
        int width = rows.keySet().stream().mapToInt(String::length).max().orElse(0);
        rows.forEach((left, right) ->
                say(Text.literal(("  " + left + " ".repeat(width - left.length() + 2) + right).stripTrailing())));
    }
}
