package org.dolanan.core.store;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonIOException;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * One JSON object from a versioned file. Each getter throws a {@link BadInputException} that names the file and the
 * field if the value is missing or of another type.
 */
public final class JsonFile {
    private static final int MAX_BYTES = 50 << 20;
    private static final int MAX_DEPTH = 32;
    private static final Gson GSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    private final String file;
    private final JsonObject object;

    private JsonFile(String file, JsonObject object) {
        this.file = file;
        this.object = object;
    }

    /** Reads a UTF-8 file whose {@code format} is at most the given one. */
    public static JsonFile read(Path file, int format) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new BadInputException(Words.of("json.large", file));
            }
            return read(file.toString(), Files.newBufferedReader(file), format);
        } catch (IOException e) {
            throw new BadInputException(Words.of("read.failed", file, Failures.reason(e)));
        }
    }

    /** The same from any source, which errors call by the given name. */
    public static JsonFile read(String file, Reader source, int format) {
        try (JsonReader reader = new JsonReader(source)) {
            reader.setStrictness(Strictness.STRICT);
            reader.setNestingLimit(MAX_DEPTH);
            if (!(JsonParser.parseReader(reader) instanceof JsonObject object)
                    || reader.peek() != JsonToken.END_DOCUMENT) {
                throw new BadInputException(Words.of("json.damaged", file));
            }
            JsonFile json = new JsonFile(file, object);
            if (json.number("format") > format) {
                throw new BadInputException(Words.of("json.newer", file, json.number("format"), format));
            }
            return json;
        } catch (JsonIOException e) {
            throw new BadInputException(
                    e.getCause() instanceof CharacterCodingException
                            ? Words.of("json.encoding", file)
                            : Words.of("read.failed", file, e.getCause().getMessage()));
        } catch (JsonParseException | MalformedJsonException | CharacterCodingException e) {
            throw new BadInputException(Words.of("json.damaged", file));
        } catch (IOException e) {
            throw new BadInputException(Words.of("read.failed", file, Failures.reason(e)));
        }
    }

    /** Writes plain maps, lists, strings, numbers and booleans, after a {@code format} field. */
    public static void write(Path file, int format, Map<String, Object> fields) {
        Map<String, Object> all = new LinkedHashMap<>();
        all.put("format", format);
        all.putAll(fields);
        SafeFiles.write(file, (GSON.toJson(all) + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** What errors call it. */
    public String name() {
        return file;
    }

    public boolean has(String field) {
        return object.has(field);
    }

    public String string(String field) {
        return as(String.class, object.get(field), field);
    }

    public long number(String field) {
        return as(Long.class, object.get(field), field);
    }

    public boolean flag(String field) {
        return as(Boolean.class, object.get(field), field);
    }

    public List<String> strings(String field) {
        return items(field).stream().map(item -> as(String.class, item, field)).toList();
    }

    public List<JsonFile> objects(String field) {
        return items(field).stream()
                .map(item -> new JsonFile(file, table(item, field)))
                .toList();
    }

    /** An object as plain maps, lists, strings, longs and booleans. */
    public Map<String, Object> map(String field) {
        return plainMap(table(object.get(field), field), field);
    }

    /** An object whose values are all strings. */
    public Map<String, String> stringMap(String field) {
        Map<String, String> map = new LinkedHashMap<>();
        table(object.get(field), field).asMap().forEach((key, item) -> map.put(key, as(String.class, item, field)));
        return map;
    }

    /** The error for a field whose value makes no sense. */
    public BadInputException wrong(String field) {
        return new BadInputException(Words.of("json.field", file, field));
    }

    private List<JsonElement> items(String field) {
        if (object.get(field) instanceof JsonArray array) {
            return array.asList();
        }
        throw wrong(field);
    }

    private JsonObject table(@Nullable JsonElement element, String field) {
        if (element instanceof JsonObject table) {
            return table;
        }
        throw wrong(field);
    }

    private <T> T as(Class<T> type, @Nullable JsonElement element, String field) {
        Object value = plain(element, field);
        if (!type.isInstance(value)) {
            throw wrong(field);
        }
        return type.cast(value);
    }

    private Map<String, Object> plainMap(JsonObject table, String field) {
        Map<String, Object> map = new LinkedHashMap<>();
        table.asMap().forEach((key, item) -> map.put(key, plain(item, field)));
        return map;
    }

    private Object plain(@Nullable JsonElement element, String field) {
        if (element instanceof JsonObject table) {
            return plainMap(table, field);
        }
        if (element instanceof JsonArray array) {
            return array.asList().stream().map(item -> plain(item, field)).toList();
        }
        if (!(element instanceof JsonPrimitive value)) {
            throw wrong(field);
        }
        if (!value.isNumber()) {
            return value.isBoolean() ? (Object) value.getAsBoolean() : value.getAsString();
        }
        try {
            return Long.valueOf(value.getAsString());
        } catch (NumberFormatException e) {
            throw wrong(field);
        }
    }
}
