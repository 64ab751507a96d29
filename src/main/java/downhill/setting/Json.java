package downhill.setting;

import downhill.text.InputException;
import downhill.text.Text;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.io.NumberInput;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** JSON as maps, lists, strings, numbers and booleans. */
public final class Json {
    /** What {@code null} reads as. */
    public enum Nothing {
        NULL
    }

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(32).build())
            .build();

    /** The parts of Jackson's messages that name its own classes and switches. */
    private static final String JACKSONS_OWN =
            "(?s), from `[^`]*`|( \\((start marker|for \\w+ starting|not recognized)|: enable `).*";

    private Json() {}

    public static Object parse(String text) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
            try {
                if (parser.nextToken() == null) throw new InputException("input.empty");
                Object value = read(parser);
                if (parser.nextToken() != null) throw fault(parser, Text.of("input.trailingText"));
                return value;
            } catch (JacksonException e) {
                throw fault(parser, e.getOriginalMessage().replaceAll(JACKSONS_OWN, ""));
            }
        }
    }

    private static InputException fault(JsonParser parser, String cause) {
        var place = parser.currentLocation();
        return new InputException("input.notJson", place.getLineNr(), place.getColumnNr(), cause);
    }

    private static Object read(JsonParser parser) {
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                Map<String, Object> object = new LinkedHashMap<>();
                for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                    parser.nextToken();
                    object.put(key, read(parser));
                }
                yield object;
            }
            case START_ARRAY -> {
                List<Object> array = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) array.add(read(parser));
                yield array;
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_STRING -> parser.getString();
            default -> Nothing.NULL;
        };
    }

    /** One line. A number that is not finite becomes {@code null}. */
    public static String write(Object value) {
        StringWriter text = new StringWriter();
        write(value, text);
        return text.toString();
    }

    /** A key to a line, for a file that people may read. */
    public static void writeIndented(Object value, Writer text) throws IOException {
        Separators separators = Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER);
        write(value, new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n")), text);
        text.write('\n');
    }

    /** One line, which is never held in memory as a whole. */
    public static void write(Object value, Writer text) {
        write(value, null, text);
    }

    private static void write(Object value, @Nullable PrettyPrinter layout, Writer text) {
        ObjectWriteContext context = new ObjectWriteContext.Base() {
            @Override
            public @Nullable PrettyPrinter getPrettyPrinter() {
                return layout;
            }
        };
        try (JsonGenerator out = FACTORY.createGenerator(context, text)) {
            write(value, out);
        } catch (JacksonIOException e) {
            throw new UncheckedIOException(e.getCause());
        }
    }

    private static void write(Object value, JsonGenerator out) {
        switch (value) {
            case Map<?, ?> object -> {
                out.writeStartObject();
                object.forEach((key, item) -> write(item, out.writeName(key.toString())));
                out.writeEndObject();
            }
            case List<?> array -> {
                out.writeStartArray();
                for (Object item : array) write(item, out);
                out.writeEndArray();
            }
            case double[] numbers -> {
                out.writeStartArray();
                for (double number : numbers) write(number, out);
                out.writeEndArray();
            }
            case Double number when Double.isFinite(number) -> out.writeNumber(number);
            case Double _, Nothing _ -> out.writeNull();
            case Number whole -> out.writeNumber(whole.toString());
            case Boolean flag -> out.writeBoolean(flag);
            default -> out.writeString((String) value);
        }
    }

    /** As {@link Double#parseDouble}, to the same bits, but several times as fast. */
    public static double number(String digits) {
        return NumberInput.parseDouble(digits, true);
    }
}
