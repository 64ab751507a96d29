package downhill.setting;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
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

/** JSON as maps, lists, strings, numbers and booleans. */
public final class Json {
    /** What {@code null} reads as. */
    public enum Nothing {
        NULL
    }

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            // Double.toString prints other digits on JDK 17 than on 25.
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(32).build())
            .build();

    private Json() {}

    public static Object parse(String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            try {
                if (parser.nextToken() == null) throw new InputException("input.empty");
                Object value = read(parser);
                if (parser.nextToken() != null) throw fault(parser, Text.of("input.trailingText"));
                return value;
            } catch (JsonProcessingException e) {
                // What follows in brackets names Jackson's own classes and switches.
                throw fault(
                        parser,
                        e.getOriginalMessage().replaceAll("(?s), from `[^`]*`|( \\(start marker|: enable `).*", ""));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static InputException fault(JsonParser parser, String cause) {
        var place = parser.currentLocation();
        return new InputException("input.notJson", place.getLineNr(), place.getColumnNr(), cause);
    }

    private static Object read(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                Map<String, Object> object = new LinkedHashMap<>();
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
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
            case VALUE_STRING -> parser.getText();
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
        Separators separators =
                Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        write(value, new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n")), text);
        text.write('\n');
    }

    /** One line, which is never held in memory as a whole. */
    public static void write(Object value, Writer text) {
        write(value, null, text);
    }

    private static void write(Object value, @Nullable PrettyPrinter layout, Writer text) {
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            out.setPrettyPrinter(layout);
            write(value, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(Object value, JsonGenerator out) throws IOException {
        if (value instanceof Map<?, ?> object) {
            out.writeStartObject();
            for (Map.Entry<?, ?> entry : object.entrySet()) {
                out.writeFieldName(entry.getKey().toString());
                write(entry.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof double[] numbers) {
            out.writeStartArray();
            for (double number : numbers) {
                if (Double.isFinite(number)) out.writeNumber(number);
                else out.writeNull();
            }
            out.writeEndArray();
        } else if (value instanceof List<?> array) {
            out.writeStartArray();
            for (Object item : array) write(item, out);
            out.writeEndArray();
        } else if (value == Nothing.NULL || (value instanceof Double number && !Double.isFinite(number))) {
            out.writeNull();
        } else {
            out.writeObject(value);
        }
    }

    /** As {@link Double#parseDouble}, to the same bits, but several times as fast. */
    public static double number(String digits) {
        return NumberInput.parseDouble(digits, true);
    }

    /** The fewest digits that read back as the same bits. */
    public static String digits(double value) {
        return NumberOutput.toString(value, true);
    }
}
